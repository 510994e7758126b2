# A new Hero. To try her: questwright play --mode solo --party marra
characters:
  - id: marra
    name: Marra the Ferrywoman
    initiative: 65 # The lowest drafts first. The shipped characters have 10, 20 and so on.
    flavour: She has carried worse than you across, and charged them less.
    abilities: # Experience unlocks them in this order.
      - name: Know the Current
        do: [gain-symbols: [exploration]]
      - name: Room for One More
        do: [one-hero: [draw: 1, discard: 1, gain-experience: 2]]
      - name: Cut the Rope
        do: [gain-points: 1, push-back: {spaces: 1}]

action-cards:
  # Her five starting cards.
  - {id: boathook, name: Boathook, character: marra, copies: 2, colours: [red], symbols: [fight, exploration]}
  - {id: fair-toll, name: Fair Toll, character: marra, colours: [yellow], symbols: [diplomacy, diplomacy]}
  - {id: river-charm, name: River Charm, character: marra, colours: [green, blue], symbols: [magic]}
  - id: long-pull
    name: Long Pull
    character: marra
    colours: [blue]
    symbols: [exploration]
    do:
      - for-each: {colour: blue, do: [gain-experience: 1]}

  # A card without a character goes in the Main deck.
  - {id: thin-ice, name: Thin Ice, copies: 2, colours: [green], symbols: [magic, exploration]}

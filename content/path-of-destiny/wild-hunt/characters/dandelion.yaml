characters:
  - id: dandelion
    name: Dandelion
    initiative: 20
    flavour: He has never won a fight, and has never lost the telling of one.
    abilities:
      - name: A Friend in Every Inn
        do: [draw: 2, discard: 2, gain-experience: 1]
      - name: Poetic Licence
        do: [choose-symbols: 1]
      - name: The Ballad of Us All
        do: [choose-symbols: 2, other-players: [gain-experience: 1]]

action-cards:
  - id: opening-chord
    name: Opening Chord
    character: dandelion
    set: "POD:CORE"
    numbers: 93
    colours: [yellow]
    symbols: [diplomacy, diplomacy]

  - id: out-by-the-window
    name: Out by the Window
    character: dandelion
    set: "POD:CORE"
    numbers: 94
    colours: [green]
    symbols: [diplomacy, exploration]

  - id: love-charm
    name: Love Charm
    character: dandelion
    set: "POD:CORE"
    numbers: 95
    colours: [blue]
    symbols: [magic, diplomacy]

  - id: lute-as-a-club
    name: Lute as a Club
    character: dandelion
    set: "POD:CORE"
    numbers: 96
    colours: [red]
    symbols: [fight, exploration]

  - id: rhyme-and-reason
    name: Rhyme and Reason
    character: dandelion
    set: "POD:CORE"
    numbers: 97
    colours: [green, yellow]
    symbols: [magic]
    do: [gain-experience: 1]

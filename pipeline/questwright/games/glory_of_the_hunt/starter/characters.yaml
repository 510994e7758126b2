hunters:
  - id: ratcatcher
    name: The Ratcatcher
    numbers: 1
    story: Paid by the tail, and he has heard that this one is forty feet long.
    hp: 11
    strength: 3      # A Hunter's stats run from 1 to 5.
    dexterity: 3
    defence: 2
    evasion: 3
    equipped: [iron-pole]   # Two hands at most. Starting items are taken out of the deck.
    inventory: [bandages]   # Six items at most.

monsters:
  - id: soot-mother
    name: The Soot Mother
    numbers: 2
    story: A moth as wide as a barn door. She has come for the candles.
    hp: [8, 22, 40, 60]     # Against one, two, three and four Hunters.
    strength: 4             # A Monster's stats run from 1 to 10.
    dexterity: 7
    defence: 1
    evasion: 3
    flammable: true
    attacks:
      - {id: claws, name: Hooked Feet, damage: 5}
      - id: dust
        name: Choking Dust
        range: D3           # With a range, it is a ranged attack. Strength is added.
        damage: 2
        on-hit: [modify: {stat: dexterity, by: -1, turns: 2}]

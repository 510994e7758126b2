characters:
  - id: vesemir
    name: Vesemir
    initiative: 30
    flavour: He remembers when the bestiary was a thinner book.
    abilities:
      - name: Once More from the Guard
        do: [one-hero: [gain-experience: 2]]
      - name: Seen It Before
        do: [gain-symbols: [fight, exploration]]
      - name: Hold This Gate
        do: [push-back: {spaces: 1}, gain-points: 1]

action-cards:
  - id: fencing-master
    name: Fencing Master
    character: vesemir
    set: "POD:CORE"
    numbers: 98
    colours: [red]
    symbols: [fight, fight]

  - id: mountain-pass
    name: Mountain Pass
    character: vesemir
    set: "POD:CORE"
    numbers: 99
    colours: [green]
    symbols: [fight, exploration]

  - id: dusty-tome
    name: Dusty Tome
    character: vesemir
    set: "POD:CORE"
    numbers: 100
    colours: [blue]
    symbols: [magic, exploration]

  - id: a-word-in-season
    name: A Word in Season
    character: vesemir
    set: "POD:CORE"
    numbers: 101
    colours: [yellow]
    symbols: [diplomacy, exploration]

  - id: old-signs
    name: Old Signs
    character: vesemir
    set: "POD:CORE"
    numbers: 102
    colours: [red, blue]
    symbols: [magic]
    do: [gain-experience: 1]

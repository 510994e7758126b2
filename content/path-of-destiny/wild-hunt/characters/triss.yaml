characters:
  - id: triss
    name: Triss
    initiative: 110
    flavour: She carries a remedy for everyone's wounds but her own.
    abilities:
      - name: Healing Amulet
        do: [one-hero: [gain-experience: 1, heal-wounds: 2]]
      - name: Counsel to Kings
        do: [gain-symbols: [magic, diplomacy]]
      - name: Rain of Embers
        do: [gain-symbols: [fight, magic], each-hero: [gain-experience: 1]]

action-cards:
  - id: flame-in-the-palm
    name: Flame in the Palm
    character: triss
    set: "POD:CORE"
    numbers: 138
    colours: [red]
    symbols: [fight, magic]

  - id: safe-house
    name: Safe House
    character: triss
    set: "POD:CORE"
    numbers: 139
    colours: [yellow]
    symbols: [diplomacy, exploration]

  - id: warding-circle
    name: Warding Circle
    character: triss
    set: "POD:CORE"
    numbers: 140
    colours: [blue]
    symbols: [magic, magic]

  - id: plea-for-the-hunted
    name: Plea for the Hunted
    character: triss
    set: "POD:CORE"
    numbers: 141
    colours: [green]
    symbols: [magic, diplomacy]

  - id: cloud-of-butterflies
    name: Cloud of Butterflies
    character: triss
    set: "POD:CORE"
    numbers: 142
    colours: [red, yellow]
    symbols: [exploration]
    do: [gain-experience: 1]

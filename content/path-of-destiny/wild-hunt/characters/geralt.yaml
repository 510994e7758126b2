characters:
  - id: geralt
    name: Geralt
    initiative: 70
    flavour: He would rather stay out of it. He never has.
    abilities:
      - name: Silver for This One
        do: [gain-symbols: [fight]]
      - name: Read the Tracks
        do: [gain-symbols: [exploration], gain-experience: 1]
      - name: Finish the Contract
        do: [push-back: {spaces: 1}, choose-symbols: 1]

action-cards:
  - id: pirouette
    name: Pirouette
    character: geralt
    set: "POD:CORE"
    numbers: 118
    colours: [red]
    symbols: [fight, fight]

  - id: sign-of-force
    name: Sign of Force
    character: geralt
    set: "POD:CORE"
    numbers: 119
    colours: [blue]
    symbols: [fight, magic]

  - id: trembling-medallion
    name: Trembling Medallion
    character: geralt
    set: "POD:CORE"
    numbers: 120
    colours: [green]
    symbols: [magic, exploration]

  - id: haggle-over-the-fee
    name: Haggle over the Fee
    character: geralt
    set: "POD:CORE"
    numbers: 121
    colours: [yellow]
    symbols: [diplomacy, exploration]

  - id: bitter-potion
    name: Bitter Potion
    character: geralt
    set: "POD:CORE"
    numbers: 122
    colours: [red, green]
    symbols: [fight]
    do: [gain-experience: 1]

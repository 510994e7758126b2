characters:
  - id: yennefer
    name: Yennefer
    initiative: 80
    flavour: She does not ask twice, and seldom once.
    abilities:
      - name: Crack of Thunder
        do: [gain-symbols: [magic]]
      - name: Read Their Thoughts
        do: [draw: 2, discard: 2, gain-symbols: [diplomacy]]
      - name: Dome of Wards
        do: [this-turn: {modify: {defeat-threshold: -1}}, choose-symbols: 1]

action-cards:
  - id: obsidian-star
    name: Obsidian Star
    character: yennefer
    set: "POD:CORE"
    numbers: 123
    colours: [blue]
    symbols: [magic, magic]

  - id: withering-remark
    name: Withering Remark
    character: yennefer
    set: "POD:CORE"
    numbers: 124
    colours: [yellow]
    symbols: [magic, diplomacy]

  - id: ball-lightning
    name: Ball Lightning
    character: yennefer
    set: "POD:CORE"
    numbers: 125
    colours: [red]
    symbols: [fight, magic]

  - id: unsteady-portal
    name: Unsteady Portal
    character: yennefer
    set: "POD:CORE"
    numbers: 126
    colours: [green]
    symbols: [diplomacy, exploration]

  - id: black-kestrel
    name: Black Kestrel
    character: yennefer
    set: "POD:CORE"
    numbers: 127
    colours: [blue, yellow]
    symbols: [exploration]
    do: [gain-experience: 1]

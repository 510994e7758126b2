characters:
  - id: yarpen
    name: Yarpen
    initiative: 40
    flavour: Paid by the mile, and worth it by the yard.
    abilities:
      - name: Circle the Wagons
        do: [gain-symbols: [fight], heal-wounds: 1]
      - name: Dwarven Credit
        do: [for-each: {colour: yellow, do: [gain-experience: 1]}]
      - name: All Axes Forward
        do: [play-card: true, draw: 1]

action-cards:
  - id: axe-and-oath
    name: Axe and Oath
    character: yarpen
    set: "POD:CORE"
    numbers: 103
    colours: [red]
    symbols: [fight, diplomacy]

  - id: wagon-road
    name: Wagon Road
    character: yarpen
    set: "POD:CORE"
    numbers: 104
    colours: [yellow]
    symbols: [exploration, exploration]

  - id: pick-and-shovel
    name: Pick and Shovel
    character: yarpen
    set: "POD:CORE"
    numbers: 105
    colours: [green]
    symbols: [fight, exploration]

  - id: runes-on-the-haft
    name: Runes on the Haft
    character: yarpen
    set: "POD:CORE"
    numbers: 106
    colours: [blue]
    symbols: [fight, magic]

  - id: stand-a-round
    name: Stand a Round
    character: yarpen
    set: "POD:CORE"
    numbers: 107
    colours: [red, yellow]
    symbols: [diplomacy]
    do: [gain-experience: 1]

characters:
  - id: ciri
    name: Ciri
    initiative: 100
    flavour: Every world has a door, and she is the key to all of them.
    abilities:
      - name: Blink
        do: [gain-symbols: [exploration]]
      - name: Not Where You Struck
        do: [play-card: true, draw: 1]
      - name: Elder Blood
        do: [choose-symbols: 2]

action-cards:
  - id: between-worlds
    name: Between Worlds
    character: ciri
    set: "POD:CORE"
    numbers: 133
    colours: [green]
    symbols: [exploration, exploration]

  - id: swallows-edge
    name: Swallow's Edge
    character: ciri
    set: "POD:CORE"
    numbers: 134
    colours: [red]
    symbols: [fight, exploration]

  - id: waking-dream
    name: Waking Dream
    character: ciri
    set: "POD:CORE"
    numbers: 135
    colours: [blue]
    symbols: [magic, exploration]

  - id: lion-cubs-claim
    name: Lion Cub's Claim
    character: ciri
    set: "POD:CORE"
    numbers: 136
    colours: [yellow]
    symbols: [fight, diplomacy]

  - id: untamed-gift
    name: Untamed Gift
    character: ciri
    set: "POD:CORE"
    numbers: 137
    colours: [red, blue]
    symbols: [magic]
    do: [gain-experience: 1]

characters:
  - id: wild-hunt
    name: The Wild Hunt
    team: hunt
    initiative: 10
    flavour: Their world is freezing, and one girl can open the way out.
    abilities:
      - name: Spectral Cavalcade
        do: [draw: 2, discard: 2, gain-experience: 1]
      - name: Sound the Horn
        do: [advance: {spaces: 1}]
      - name: Killing Frost
        do: [other-players: [lose-experience: 1]]
      - name: Navigator's Gate
        do: [choose-symbols: 1]
      - name: A World to Save
        do: [other-players: [lose-points: 1]]

action-cards:
  - id: mace-of-the-vanguard
    name: Mace of the Vanguard
    character: wild-hunt
    numbers: 24
    colours: [red]
    symbols: [fight, exploration]

  - id: the-kings-command
    name: The King's Command
    character: wild-hunt
    numbers: 25
    colours: [green]
    symbols: [fight, diplomacy]

  - id: loose-the-hounds
    name: Loose the Hounds
    character: wild-hunt
    numbers: 26
    colours: [blue]
    symbols: [magic, exploration]

  - id: rift-in-the-sky
    name: Rift in the Sky
    character: wild-hunt
    numbers: 27
    colours: [yellow]
    symbols: [magic, diplomacy]

  - id: red-riders
    name: Red Riders
    character: wild-hunt
    numbers: 28
    colours: [red, green]
    symbols: [fight]
    do: [gain-experience: 1]

  - id: hoarfrost-trail
    name: Hoarfrost Trail
    character: wild-hunt
    numbers: 29
    colours: [blue, yellow]
    symbols: [exploration]
    do: [gain-experience: 1]

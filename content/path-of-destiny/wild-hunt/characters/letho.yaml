characters:
  - id: letho
    name: Letho
    initiative: 90
    flavour: People take him for slow. It saves him a lot of time.
    abilities:
      - name: Lie in Wait
        do: [gain-experience: 2]
      - name: Two Short Blades
        do: [gain-symbols: [fight, fight]]
      - name: I Rode with Them
        do: [gain-points: 1, other-players: [lose-symbols: 1]]

action-cards:
  - id: vipers-strike
    name: Viper's Strike
    character: letho
    set: "POD:CORE"
    numbers: 128
    colours: [red]
    symbols: [fight, fight]

  - id: tripwire
    name: Tripwire
    character: letho
    set: "POD:CORE"
    numbers: 129
    colours: [green]
    symbols: [fight, exploration]

  - id: frost-bomb
    name: Frost Bomb
    character: letho
    set: "POD:CORE"
    numbers: 130
    colours: [blue]
    symbols: [magic, exploration]

  - id: play-the-oaf
    name: Play the Oaf
    character: letho
    set: "POD:CORE"
    numbers: 131
    colours: [yellow]
    symbols: [fight, diplomacy]

  - id: change-of-employer
    name: Change of Employer
    character: letho
    set: "POD:CORE"
    numbers: 132
    colours: [green, yellow]
    symbols: [diplomacy]
    do: [gain-experience: 1]

characters:
  - id: dijkstra
    name: Dijkstra
    initiative: 50
    flavour: He knew that you would read this.
    abilities:
      - name: Eyes in Every Port
        do: [draw: 3, discard: 3]
      - name: Leverage
        do: [gain-symbols: [diplomacy], other-players: [discard: 1, draw: 1]]
      - name: The Long Game
        do: [lose-experience: 2, choose-symbols: 2]

action-cards:
  - id: bathhouse-meeting
    name: Bathhouse Meeting
    character: dijkstra
    set: "POD:CORE"
    numbers: 108
    colours: [yellow]
    symbols: [diplomacy, diplomacy]

  - id: intercepted-post
    name: Intercepted Post
    character: dijkstra
    set: "POD:CORE"
    numbers: 109
    colours: [blue]
    symbols: [diplomacy, exploration]

  - id: quiet-arrest
    name: Quiet Arrest
    character: dijkstra
    set: "POD:CORE"
    numbers: 110
    colours: [red]
    symbols: [fight, diplomacy]

  - id: mage-on-retainer
    name: Mage on Retainer
    character: dijkstra
    set: "POD:CORE"
    numbers: 111
    colours: [green]
    symbols: [magic, exploration]

  - id: double-agent
    name: Double Agent
    character: dijkstra
    set: "POD:CORE"
    numbers: 112
    colours: [blue, yellow]
    symbols: [fight]
    do: [gain-experience: 1]

characters:
  - id: regis
    name: Regis
    initiative: 60
    flavour: A barber-surgeon of very long standing.
    abilities:
      - name: Mandrake Cordial
        do: [gain-experience: 1, each-hero: [heal-wounds: 1]]
      - name: Mist Form
        do: [gain-symbols: [magic, exploration]]
      - name: The Thirst
        do: [lose-experience: 1, choose-symbols: 2]

action-cards:
  - id: graveyard-herbs
    name: Graveyard Herbs
    character: regis
    set: "POD:CORE"
    numbers: 113
    colours: [green]
    symbols: [magic, exploration]

  - id: patient-discourse
    name: Patient Discourse
    character: regis
    set: "POD:CORE"
    numbers: 114
    colours: [yellow]
    symbols: [magic, diplomacy]

  - id: flight-by-moonlight
    name: Flight by Moonlight
    character: regis
    set: "POD:CORE"
    numbers: 115
    colours: [blue]
    symbols: [exploration, exploration]

  - id: unsheathed-claws
    name: Unsheathed Claws
    character: regis
    set: "POD:CORE"
    numbers: 116
    colours: [red]
    symbols: [fight, magic]

  - id: bedside-manner
    name: Bedside Manner
    character: regis
    set: "POD:CORE"
    numbers: 117
    colours: [green, blue]
    symbols: [diplomacy]
    do: [gain-experience: 1]

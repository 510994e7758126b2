action-cards:
  # Red
  - id: burning-blade
    name: Burning Blade
    set: "POD:CORE"
    numbers: 1-2
    colours: [red]
    symbols: [fight, magic]

  - id: hand-on-the-hilt
    name: Hand on the Hilt
    set: "POD:CORE"
    numbers: 3-4
    colours: [red]
    symbols: [fight, diplomacy]

  - id: run-them-down
    name: Run Them Down
    set: "POD:CORE"
    numbers: 5-6
    colours: [red]
    symbols: [fight, exploration]

  - id: smoke-on-the-ridge
    name: Smoke on the Ridge
    set: "POD:CORE"
    numbers: 7-8
    colours: [red]
    symbols: [magic, exploration]

  - id: whirl-of-steel
    name: Whirl of Steel
    set: "POD:CORE"
    numbers: 9-10
    colours: [red]
    symbols: [fight, fight]

  - id: blood-oath
    name: Blood Oath
    set: "POD:CORE"
    numbers: 11-12
    colours: [red]
    symbols: [diplomacy, diplomacy]

  - id: lesson-in-scars
    name: Lesson in Scars
    set: "POD:CORE"
    numbers: 13-14
    colours: [red]
    symbols: [magic]
    do: [gain-experience: 2]

  - id: forced-march
    name: Forced March
    set: "POD:CORE"
    numbers: 15-16
    colours: [red]
    symbols: [exploration]
    do: [draw: 2, discard: 2]

  - id: rising-fury
    name: Rising Fury
    set: "POD:CORE"
    numbers: 17-18
    colours: [red]
    do: [gain-experience: 1, for-each: {colour: red, most: 2, do: [gain-symbols: [fight]]}]

  - id: war-council
    name: War Council
    set: "POD:CORE"
    numbers: 19-20
    colours: [red]
    symbols: [diplomacy]
    do: [for-each: {colour: red, do: [gain-experience: 1]}]

  # Green
  - id: snare-in-the-bracken
    name: Snare in the Bracken
    set: "POD:CORE"
    numbers: 21-22
    colours: [green]
    symbols: [fight, exploration]

  - id: druids-bargain
    name: Druid's Bargain
    set: "POD:CORE"
    numbers: 23-24
    colours: [green]
    symbols: [magic, diplomacy]

  - id: village-guide
    name: Village Guide
    set: "POD:CORE"
    numbers: 25-26
    colours: [green]
    symbols: [diplomacy, exploration]

  - id: thorn-hex
    name: Thorn Hex
    set: "POD:CORE"
    numbers: 27-28
    colours: [green]
    symbols: [fight, magic]

  - id: old-deer-track
    name: Old Deer Track
    set: "POD:CORE"
    numbers: 29-30
    colours: [green]
    symbols: [exploration, exploration]

  - id: place-of-power
    name: Place of Power
    set: "POD:CORE"
    numbers: 31-32
    colours: [green]
    symbols: [magic, magic]

  - id: shared-campfire
    name: Shared Campfire
    set: "POD:CORE"
    numbers: 33-34
    colours: [green]
    symbols: [diplomacy]
    do: [gain-experience: 2]

  - id: oil-for-the-blade
    name: Oil for the Blade
    set: "POD:CORE"
    numbers: 35-36
    colours: [green]
    symbols: [fight]
    do: [draw: 2, discard: 2]

  - id: deeper-into-the-wood
    name: Deeper into the Wood
    set: "POD:CORE"
    numbers: 37-38
    colours: [green]
    do: [gain-experience: 1, for-each: {colour: green, most: 2, do: [gain-symbols: [exploration]]}]

  - id: herb-lore
    name: Herb Lore
    set: "POD:CORE"
    numbers: 39-40
    colours: [green]
    symbols: [magic]
    do: [for-each: {colour: green, do: [gain-experience: 1]}]

  # Blue
  - id: scrying-bowl
    name: Scrying Bowl
    set: "POD:CORE"
    numbers: 41-42
    colours: [blue]
    symbols: [magic, exploration]

  - id: whispered-suggestion
    name: Whispered Suggestion
    set: "POD:CORE"
    numbers: 43-44
    colours: [blue]
    symbols: [magic, diplomacy]

  - id: duel-by-the-rules
    name: Duel by the Rules
    set: "POD:CORE"
    numbers: 45-46
    colours: [blue]
    symbols: [fight, diplomacy]

  - id: river-pilot
    name: River Pilot
    set: "POD:CORE"
    numbers: 47-48
    colours: [blue]
    symbols: [diplomacy, exploration]

  - id: lightning-in-a-jar
    name: Lightning in a Jar
    set: "POD:CORE"
    numbers: 49-50
    colours: [blue]
    symbols: [magic, magic]

  - id: cold-riposte
    name: Cold Riposte
    set: "POD:CORE"
    numbers: 51-52
    colours: [blue]
    symbols: [fight, fight]

  - id: elven-ruins
    name: Elven Ruins
    set: "POD:CORE"
    numbers: 53-54
    colours: [blue]
    symbols: [exploration]
    do: [gain-experience: 2]

  - id: letter-in-cipher
    name: Letter in Cipher
    set: "POD:CORE"
    numbers: 55-56
    colours: [blue]
    symbols: [diplomacy]
    do: [draw: 2, discard: 2]

  - id: gathering-storm
    name: Gathering Storm
    set: "POD:CORE"
    numbers: 57-58
    colours: [blue]
    do: [gain-experience: 1, for-each: {colour: blue, most: 2, do: [gain-symbols: [magic]]}]

  - id: bestiary-notes
    name: Bestiary Notes
    set: "POD:CORE"
    numbers: 59-60
    colours: [blue]
    symbols: [fight]
    do: [for-each: {colour: blue, do: [gain-experience: 1]}]

  # Yellow
  - id: hired-swords
    name: Hired Swords
    set: "POD:CORE"
    numbers: 61-62
    colours: [yellow]
    symbols: [fight, diplomacy]

  - id: merchants-caravan
    name: Merchant's Caravan
    set: "POD:CORE"
    numbers: 63-64
    colours: [yellow]
    symbols: [diplomacy, exploration]

  - id: stolen-amulet
    name: Stolen Amulet
    set: "POD:CORE"
    numbers: 65-66
    colours: [yellow]
    symbols: [magic, exploration]

  - id: bounty-notice
    name: Bounty Notice
    set: "POD:CORE"
    numbers: 67-68
    colours: [yellow]
    symbols: [fight, exploration]

  - id: royal-audience
    name: Royal Audience
    set: "POD:CORE"
    numbers: 69-70
    colours: [yellow]
    symbols: [diplomacy, diplomacy]

  - id: smugglers-map
    name: Smuggler's Map
    set: "POD:CORE"
    numbers: 71-72
    colours: [yellow]
    symbols: [exploration, exploration]

  - id: tourney-purse
    name: Tourney Purse
    set: "POD:CORE"
    numbers: 73-74
    colours: [yellow]
    symbols: [fight]
    do: [gain-experience: 2]

  - id: fairground-seer
    name: Fairground Seer
    set: "POD:CORE"
    numbers: 75-76
    colours: [yellow]
    symbols: [magic]
    do: [draw: 2, discard: 2]

  - id: favours-owed
    name: Favours Owed
    set: "POD:CORE"
    numbers: 77-78
    colours: [yellow]
    do: [gain-experience: 1, for-each: {colour: yellow, most: 2, do: [gain-symbols: [diplomacy]]}]

  - id: tavern-rumours
    name: Tavern Rumours
    set: "POD:CORE"
    numbers: 79-80
    colours: [yellow]
    symbols: [exploration]
    do: [for-each: {colour: yellow, do: [gain-experience: 1]}]

  # Two colours, for fewer Symbols
  - id: wolves-at-dusk
    name: Wolves at Dusk
    set: "POD:CORE"
    numbers: 81
    colours: [red, green]
    symbols: [fight]
    do: [gain-experience: 1]

  - id: wildfire
    name: Wildfire
    set: "POD:CORE"
    numbers: 82
    colours: [red, green]
    symbols: [magic]
    do: [gain-experience: 1]

  - id: steam-and-sparks
    name: Steam and Sparks
    set: "POD:CORE"
    numbers: 83
    colours: [red, blue]
    symbols: [magic]
    do: [gain-experience: 1]

  - id: boarding-party
    name: Boarding Party
    set: "POD:CORE"
    numbers: 84
    colours: [red, blue]
    symbols: [exploration]
    do: [gain-experience: 1]

  - id: ransom-demand
    name: Ransom Demand
    set: "POD:CORE"
    numbers: 85
    colours: [red, yellow]
    symbols: [diplomacy]
    do: [gain-experience: 1]

  - id: pit-fighter
    name: Pit Fighter
    set: "POD:CORE"
    numbers: 86
    colours: [red, yellow]
    symbols: [fight]
    do: [gain-experience: 1]

  - id: marsh-lights
    name: Marsh Lights
    set: "POD:CORE"
    numbers: 87
    colours: [green, blue]
    symbols: [exploration]
    do: [gain-experience: 1]

  - id: naiads-favour
    name: Naiad's Favour
    set: "POD:CORE"
    numbers: 88
    colours: [green, blue]
    symbols: [diplomacy]
    do: [gain-experience: 1]

  - id: harvest-fair
    name: Harvest Fair
    set: "POD:CORE"
    numbers: 89
    colours: [green, yellow]
    symbols: [diplomacy]
    do: [gain-experience: 1]

  - id: poachers-shortcut
    name: Poacher's Shortcut
    set: "POD:CORE"
    numbers: 90
    colours: [green, yellow]
    symbols: [exploration]
    do: [gain-experience: 1]

  - id: court-sorcerer
    name: Court Sorcerer
    set: "POD:CORE"
    numbers: 91
    colours: [blue, yellow]
    symbols: [magic]
    do: [gain-experience: 1]

  - id: night-watch
    name: Night Watch
    set: "POD:CORE"
    numbers: 92
    colours: [blue, yellow]
    symbols: [fight]
    do: [gain-experience: 1]

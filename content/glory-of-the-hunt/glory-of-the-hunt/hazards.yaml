traps:
  - id: falling-rack
    name: Falling Rack
    numbers: 53-54
    art: art/falling-rack.svg
    story: Six hundred candles, and the oak frame they hung from.
    do: [damage: D3]

  - id: rotten-boards
    name: Rotten Boards
    numbers: 55-56
    art: art/rotten-boards.svg
    story: The floor was mostly wax.
    ignores-defence: true
    do:
      - damage: 1
      - modify: {stat: evasion, by: -1, turns: 2}

  - id: tipping-vat
    name: Tipping Vat
    numbers: 57-58
    art: art/tipping-vat.svg
    story: Someone balanced it over the door for the Wyrm. Someone forgot to leave a note.
    do: [damage: 1, flammable: true]

  - id: flue-fire
    name: Flue Fire
    numbers: 59
    art: art/flue-fire.svg
    story: The embers only wanted a little air, and you opened the door.
    ignores-defence: true
    do: [flames: true]

  - id: rat-snare
    name: Rat Snare
    numbers: 60
    art: art/rat-snare.svg
    story: From the size of it, they were not ordinary rats.
    do:
      - damage: 2
      - modify: {stat: dexterity, by: -1, turns: 2}

events:
  - id: cistern
    name: Cold Cistern
    numbers: 61
    art: art/cistern.svg
    story: Rainwater, a century deep. You go in boots and all.
    do: [extinguish: true, cleanse: true, restore: 2]

  - id: false-wall
    name: False Wall
    numbers: 62
    art: art/false-wall.svg
    story: This is where the stock went when the exciseman called.
    do: [deal: 2]

  - id: chandlers-shrine
    name: Chandlers' Shrine
    numbers: 63
    art: art/chandlers-shrine.svg
    story: One candle is still burning. Nobody has been here to light it.
    do: [extend: 2]

  - id: rancid-fumes
    name: Rancid Fumes
    numbers: 64
    art: art/rancid-fumes.svg
    story: You can taste it with your eyes.
    do: [modify: {stat: strength, by: -1, turns: 2}]

  - id: shed-skin
    name: Shed Skin
    numbers: 65
    art: art/shed-skin.svg
    story: A whole Wyrm in hollow wax. You take your time learning where it is thin.
    do: [modify: {stat: dexterity, by: 1}]

hunters:
  - id: duellist
    name: The Duellist
    numbers: 1
    art: art/duellist.svg
    story: Eleven affairs of honour, and not one tailor's bill for repairs.
    hp: 10
    strength: 4
    dexterity: 3
    defence: 1
    evasion: 3
    equipped: [rapier]
    inventory: [throwing-knife]

  - id: lamplighter
    name: The Lamplighter
    numbers: 2
    art: art/lamplighter.svg
    story: She bought her wicks here for twenty years, and knows where the spare key hung.
    hp: 11
    strength: 3
    dexterity: 4
    defence: 3
    evasion: 2
    equipped: [torch]
    inventory: [oil-flask, iron-key]

  - id: poacher
    name: The Poacher
    numbers: 3
    art: art/poacher.svg
    story: The magistrate offered him the gallows or the cellars. He asked for a day to think.
    hp: 10
    strength: 2
    dexterity: 4
    defence: 1
    evasion: 3
    equipped: [longbow]

  - id: warden
    name: The Warden
    numbers: 4
    art: art/warden.svg
    story: She sealed these doors herself, and heard the knocking stop.
    hp: 12
    strength: 4
    dexterity: 1
    defence: 2
    evasion: 2
    equipped: [arming-sword, buckler]

monsters:
  - id: tallow-wyrm
    name: The Tallow Wyrm
    numbers: 5
    art: art/tallow-wyrm.svg
    story: For a century the candle works poured its dregs down one drain. Something grew fat on them.
    hp: [7, 18, 32, 54]
    strength: 6
    dexterity: 4
    defence: 2
    evasion: 1
    attacks:
      - {id: bite, name: Bite, damage: 4}
      - {id: coil, name: Crushing Coil, damage: 3, ignores-defence: true}
      - {id: spit, name: Tallow Spit, range: D3, damage: 1, on-hit: [flammable: 3]}
      - {id: breath, name: Wick Breath, range: D3, damage: 1, flaming: true}

hunters:
  - id: dual-blades
    name: Dual Blades Hunter
    icon: dual-blades
    flavour: Darts in, lands a flurry of light cuts, and is gone before the answer comes.
weapons:
  - id: twin-billhooks
    name: Twin Billhooks
    hunter: dual-blades
    numbers: 49
    starting: true
    damage-deck: {1: 10, 2: 1}
armour:
  - id: runners-band
    name: Runner’s Band
    slot: head
    hunter: dual-blades
    numbers: 50
    starting: true
    armour: 0

  - id: runners-vest
    name: Runner’s Vest
    slot: body
    hunter: dual-blades
    numbers: 51
    starting: true
    armour: 1

  - id: runners-wraps
    name: Runner’s Wraps
    slot: legs
    hunter: dual-blades
    numbers: 52
    starting: true
    armour: 0

attack-cards:
  - id: nick
    name: Nick
    hunter: dual-blades
    numbers: 53-56
    starting: true
    agility: 2
    stamina: none
    range: 1
    damage: 1

  - id: darting-cuts
    name: Darting Cuts
    hunter: dual-blades
    numbers: 57-60
    starting: true
    agility: 2
    range: 1
    move-first: {towards: 2}
    damage: 1

  - id: cut-and-run
    name: Cut and Run
    hunter: dual-blades
    numbers: 61-63
    starting: true
    agility: 3
    range: 1
    damage: 1
    move-after: {any: 2}

  - id: scissor-cut
    name: Scissor Cut
    hunter: dual-blades
    numbers: 64-66
    starting: true
    agility: 1
    range: 1
    damage: 1
    break: 1

  - id: whirl-of-edges
    name: Whirl of Edges
    hunter: dual-blades
    numbers: 67-68
    starting: true
    agility: 2
    range: 1
    combo: 1
    damage: 2
    break: 1

  - id: red-frenzy
    name: Red Frenzy
    hunter: dual-blades
    numbers: 69-70
    starting: true
    agility: 2
    stamina: end
    range: 1
    combo: 2
    damage: 3
    move-after: {away: 1}

  - id: light-feet
    name: Light Feet
    hunter: dual-blades
    numbers: 71-72
    starting: true
    agility: 2
    stamina: none
    move-first: {any: 1}
    do: [recover-stamina: 1]

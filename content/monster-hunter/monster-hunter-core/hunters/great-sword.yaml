hunters:
  - id: great-sword
    name: Great Sword Hunter
    icon: great-sword
    flavour: Builds a charge card by card, and spends it on one enormous blow.
weapons:
  - id: quarry-blade
    name: Quarry Blade
    hunter: great-sword
    numbers: 1
    starting: true
    damage-deck: {1: 7, 2: 4, 3: 1}
armour:
  - id: pit-cap
    name: Pit Cap
    slot: head
    hunter: great-sword
    numbers: 2
    starting: true
    armour: 0

  - id: pit-jerkin
    name: Pit Jerkin
    slot: body
    hunter: great-sword
    numbers: 3
    starting: true
    armour: 1

  - id: pit-greaves
    name: Pit Greaves
    slot: legs
    hunter: great-sword
    numbers: 4
    starting: true
    armour: 0

attack-cards:
  - id: overhead-chop
    name: Overhead Chop
    hunter: great-sword
    numbers: 5-8
    starting: true
    agility: 1
    range: 1
    damage: 1
    break: 1

  - id: jumping-slash
    name: Jumping Slash
    hunter: great-sword
    numbers: 9-11
    starting: true
    agility: 2
    range: 1
    move-first: {towards: 1}
    damage: 1

  - id: gather-strength
    name: Gather Strength
    hunter: great-sword
    numbers: 12-14
    starting: true
    agility: 2
    range: 1
    damage: 1
    armour: 1
    do: [draw-cards: 1]

  - id: loaded-cleave
    name: Loaded Cleave
    hunter: great-sword
    numbers: 15-17
    starting: true
    agility: 1
    range: 1
    combo: 1
    damage: 2
    break: 1

  - id: felling-blow
    name: Felling Blow
    hunter: great-sword
    numbers: 18-19
    starting: true
    agility: 1
    stamina: end
    range: 1
    combo: 2
    damage: 3
    break: 2

  - id: shoulder-check
    name: Shoulder Check
    hunter: great-sword
    numbers: 20-21
    starting: true
    agility: 2
    range: 1
    damage: 1
    inflicts: stun
    armour: 2

  - id: plant-the-feet
    name: Plant the Feet
    hunter: great-sword
    numbers: 22-24
    starting: true
    agility: 2
    stamina: none
    do: [recover-stamina: 1]

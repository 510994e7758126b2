hunters:
  - id: bow
    name: Bow Hunter
    icon: bow
    flavour: Wears a monster down from afar, and closes in only for the last arrow.
weapons:
  - id: ashwood-bow
    name: Ashwood Bow
    hunter: bow
    numbers: 73
    starting: true
    damage-deck: {1: 8, 2: 2}
armour:
  - id: fowlers-hat
    name: Fowler’s Hat
    slot: head
    hunter: bow
    numbers: 74
    starting: true
    armour: 0

  - id: fowlers-tunic
    name: Fowler’s Tunic
    slot: body
    hunter: bow
    numbers: 75
    starting: true
    armour: 1

  - id: fowlers-gaiters
    name: Fowler’s Gaiters
    slot: legs
    hunter: bow
    numbers: 76
    starting: true
    armour: 0

attack-cards:
  - id: loose
    name: Loose
    hunter: bow
    numbers: 77-81
    starting: true
    agility: 2
    range: 4
    damage: 1

  - id: backstep-shot
    name: Backstep Shot
    hunter: bow
    numbers: 82-84
    starting: true
    agility: 2
    range: 3
    damage: 1
    move-after: {away: 1}

  - id: arrow-rain
    name: Arrow Rain
    hunter: bow
    numbers: 85-87
    starting: true
    agility: 1
    range: 4
    combo: 1
    damage: 1
    break: 1

  - id: tipped-arrow
    name: Tipped Arrow
    hunter: bow
    numbers: 88-89
    starting: true
    agility: 2
    range: 3
    damage: 1
    inflicts: poison

  - id: full-draw
    name: Full Draw
    hunter: bow
    numbers: 90-91
    starting: true
    agility: 2
    range: 3
    combo: 1
    damage: 2

  - id: heartseeker
    name: Heartseeker
    hunter: bow
    numbers: 92-93
    starting: true
    agility: 1
    stamina: end
    range: 1
    combo: 2
    move-first: {towards: 1}
    damage: 3
    break: 1

  - id: bide-your-time
    name: Bide Your Time
    hunter: bow
    numbers: 94-96
    starting: true
    agility: 2
    stamina: none
    do: [recover-stamina: 1]

forge-references:
  - id: bow
    hunter: bow
    numbers: 628
    weapons:
      - horn-bow
      - antler-bow
      - great-elk-bow
      - wire-bow
      - cable-bow
      - humming-bow
      - thunderhead
      - sinew-of-rage
      - skypiercer
    armour:
      - bone-helm
      - bone-mail
      - bone-greaves
      - alloy-helm
      - alloy-mail
      - alloy-greaves
      - jagras-helm
      - jagras-mail
      - jagras-greaves
      - kadachi-helm
      - kadachi-mail
      - kadachi-greaves
      - anja-helm
      - anja-mail
      - anja-greaves
      - rathalos-helm
      - rathalos-mail
      - rathalos-greaves
      - azure-helm
      - azure-mail
      - azure-greaves
weapons:
  - id: horn-bow
    name: Horn Bow
    hunter: bow
    numbers: 459
    rarity: 1
    damage-deck: {1: 4, 2: 6, 3: 2}
    swaps: [{remove: loose, add: barbed-arrow, count: 3}]
    cost: {monster-bone-small: 2, quality-bone: 2}

  - id: antler-bow
    name: Antler Bow
    hunter: bow
    numbers: 460
    rarity: 2
    upgrades: horn-bow
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    swaps: [{remove: loose, add: barbed-arrow, count: 5}]
    cost: {monster-bone-medium: 2, great-jagras-claw: 2, ancient-bone: 1}

  - id: great-elk-bow
    name: Great Elk Bow
    hunter: bow
    numbers: 461
    rarity: 3
    upgrades: antler-bow
    damage-deck: {2: 6, 3: 5, 4: 3}
    swaps:
      - {remove: loose, add: barbed-arrow, count: 5}
      - {remove: arrow-rain, add: powder-arrow, count: 2}
    cost: {monster-bone-large: 2, monster-keenbone: 2, monster-hardbone: 1}

  - id: wire-bow
    name: Wire Bow
    hunter: bow
    numbers: 462
    rarity: 2
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    swaps: [{remove: loose, add: bodkin, count: 3}]
    cost: {carbalite-ore: 2, machalite-ore: 2, great-jagras-hide: 1}

  - id: cable-bow
    name: Cable Bow
    hunter: bow
    numbers: 463
    rarity: 3
    upgrades: wire-bow
    damage-deck: {2: 6, 3: 5, 4: 3}
    armour: 1
    swaps: [{remove: loose, add: bodkin, count: 5}]
    cost: {dragonite-ore: 2, fucium-ore: 2, anjanath-fang: 1}

  - id: humming-bow
    name: Humming Bow
    hunter: bow
    numbers: 464
    rarity: 2
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    resistances: {thunder: 1}
    swaps: [{remove: loose, add: charged-arrow, count: 3}]
    cost: {tobi-kadachi-scale: 2, tobi-kadachi-pelt: 2}

  - id: thunderhead
    name: Thunderhead
    hunter: bow
    numbers: 465
    rarity: 3
    upgrades: humming-bow
    damage-deck: {2: 6, 3: 5, 4: 3}
    resistances: {thunder: 1}
    swaps: [{remove: loose, add: charged-arrow, count: 5}]
    cost: {tobi-kadachi-electrode: 2, tobi-kadachi-membrane: 2, dragonvein-crystal: 1}

  - id: sinew-of-rage
    name: Sinew of Rage
    hunter: bow
    numbers: 466
    rarity: 3
    damage-deck: {2: 6, 3: 5, 4: 3}
    swaps: [{remove: loose, add: wyrmbane-arrow, count: 5}]
    cost: {anjanath-fang: 2, flame-sac: 2, anjanath-scale: 1}

  - id: skypiercer
    name: Skypiercer
    hunter: bow
    numbers: 467
    rarity: 4
    upgrades: sinew-of-rage
    damage-deck: {2: 5, 3: 5, 4: 3, 5: 1}
    swaps:
      - {remove: loose, add: wyrmbane-arrow, count: 5}
      - {remove: backstep-shot, add: through-and-through, count: 2}
    cost: {rathalos-tail: 2, rathalos-scale: 2, rathalos-webbing: 1}

attack-cards:
  - id: barbed-arrow
    name: Barbed Arrow
    hunter: bow
    numbers: 468-472
    agility: 2
    range: 4
    damage: 1
    break: 1

  - id: bodkin
    name: Bodkin
    hunter: bow
    numbers: 473-477
    agility: 2
    range: 4
    damage: 1
    abilities: [modify: {monster-armour: -2}]

  - id: charged-arrow
    name: Charged Arrow
    hunter: bow
    numbers: 478-482
    agility: 2
    range: 4
    damage: 1
    inflicts: thunder

  - id: wyrmbane-arrow
    name: Wyrmbane Arrow
    hunter: bow
    numbers: 483-487
    agility: 2
    range: 4
    damage: 1
    inflicts: dragon
    break: 1

  - id: powder-arrow
    name: Powder Arrow
    hunter: bow
    numbers: 488-489
    agility: 2
    range: 3
    damage: 2
    inflicts: blast

  - id: through-and-through
    name: Through and Through
    hunter: bow
    numbers: 490-491
    agility: 2
    range: 4
    combo: 1
    damage: 3

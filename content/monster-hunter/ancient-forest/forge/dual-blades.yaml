forge-references:
  - id: dual-blades
    hunter: dual-blades
    numbers: 627
    weapons:
      - bone-hatchets
      - wild-hatchets
      - strong-hatchets
      - steel-sickles
      - mirror-sickles
      - spark-fangs
      - forked-lightning
      - tyrants-teeth
      - wingshears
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
  - id: bone-hatchets
    name: Bone Hatchets
    hunter: dual-blades
    numbers: 430
    rarity: 1
    damage-deck: {1: 6, 2: 6, 3: 2}
    swaps: [{remove: darting-cuts, add: hack-and-hew, count: 2}]
    cost: {monster-bone-small: 2, quality-bone: 2}

  - id: wild-hatchets
    name: Wild Hatchets
    hunter: dual-blades
    numbers: 431
    rarity: 2
    upgrades: bone-hatchets
    damage-deck: {1: 5, 2: 5, 3: 4, 4: 1}
    swaps: [{remove: darting-cuts, add: hack-and-hew, count: 4}]
    cost: {monster-bone-medium: 2, great-jagras-claw: 2, ancient-bone: 1}

  - id: strong-hatchets
    name: Strong Hatchets
    hunter: dual-blades
    numbers: 432
    rarity: 3
    upgrades: wild-hatchets
    damage-deck: {2: 8, 3: 5, 4: 3}
    swaps:
      - {remove: darting-cuts, add: hack-and-hew, count: 4}
      - {remove: scissor-cut, add: butchers-dance, count: 2}
    cost: {monster-bone-large: 2, monster-keenbone: 2, monster-hardbone: 1}

  - id: steel-sickles
    name: Steel Sickles
    hunter: dual-blades
    numbers: 433
    rarity: 2
    damage-deck: {1: 5, 2: 5, 3: 4, 4: 1}
    swaps: [{remove: darting-cuts, add: find-the-seam, count: 2}]
    cost: {carbalite-ore: 2, machalite-ore: 2, great-jagras-hide: 1}

  - id: mirror-sickles
    name: Mirror Sickles
    hunter: dual-blades
    numbers: 434
    rarity: 3
    upgrades: steel-sickles
    damage-deck: {2: 8, 3: 5, 4: 3}
    armour: 1
    swaps: [{remove: darting-cuts, add: find-the-seam, count: 4}]
    cost: {dragonite-ore: 2, fucium-ore: 2, anjanath-fang: 1}

  - id: spark-fangs
    name: Spark Fangs
    hunter: dual-blades
    numbers: 435
    rarity: 2
    damage-deck: {1: 5, 2: 5, 3: 4, 4: 1}
    resistances: {thunder: 1}
    swaps: [{remove: nick, add: static-nick, count: 2}]
    cost: {tobi-kadachi-scale: 2, tobi-kadachi-pelt: 2}

  - id: forked-lightning
    name: Forked Lightning
    hunter: dual-blades
    numbers: 436
    rarity: 3
    upgrades: spark-fangs
    damage-deck: {2: 8, 3: 5, 4: 3}
    resistances: {thunder: 1}
    swaps: [{remove: nick, add: static-nick, count: 4}]
    cost: {tobi-kadachi-electrode: 2, tobi-kadachi-membrane: 2, dragonvein-crystal: 1}

  - id: tyrants-teeth
    name: Tyrant’s Teeth
    hunter: dual-blades
    numbers: 437
    rarity: 3
    damage-deck: {2: 8, 3: 5, 4: 3}
    swaps: [{remove: darting-cuts, add: wyrmbane-dash, count: 4}]
    cost: {anjanath-fang: 2, flame-sac: 2, anjanath-scale: 1}

  - id: wingshears
    name: Wingshears
    hunter: dual-blades
    numbers: 438
    rarity: 4
    upgrades: tyrants-teeth
    damage-deck: {2: 6, 3: 6, 4: 3, 5: 1}
    swaps:
      - {remove: darting-cuts, add: wyrmbane-dash, count: 4}
      - {remove: cut-and-run, add: passing-storm, count: 2}
    cost: {rathalos-tail: 2, rathalos-scale: 2, rathalos-webbing: 1}

attack-cards:
  - id: hack-and-hew
    name: Hack and Hew
    hunter: dual-blades
    numbers: 439-442
    agility: 2
    range: 1
    move-first: {towards: 2}
    damage: 1
    break: 1

  - id: find-the-seam
    name: Find the Seam
    hunter: dual-blades
    numbers: 443-446
    agility: 2
    range: 1
    move-first: {towards: 2}
    damage: 1
    abilities: [modify: {monster-armour: -2}]

  - id: static-nick
    name: Static Nick
    hunter: dual-blades
    numbers: 447-450
    agility: 2
    stamina: none
    range: 1
    damage: 1
    inflicts: thunder

  - id: wyrmbane-dash
    name: Wyrmbane Dash
    hunter: dual-blades
    numbers: 451-454
    agility: 3
    range: 1
    move-first: {towards: 2}
    damage: 2
    inflicts: dragon

  - id: butchers-dance
    name: Butcher’s Dance
    hunter: dual-blades
    numbers: 455-456
    agility: 2
    range: 1
    damage: 2
    break: 2

  - id: passing-storm
    name: Passing Storm
    hunter: dual-blades
    numbers: 457-458
    agility: 3
    range: 1
    damage: 3
    move-after: {any: 2}

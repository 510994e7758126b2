forge-references:
  - id: great-sword
    hunter: great-sword
    numbers: 625
    weapons:
      - rib-blade
      - spine-blade
      - mammoth-blade
      - iron-slab
      - anvils-edge
      - static-cleaver
      - stormsplitter
      - jawbreaker
      - crown-feller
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
  - id: rib-blade
    name: Rib Blade
    hunter: great-sword
    numbers: 376
    rarity: 1
    damage-deck: {1: 4, 2: 6, 3: 2}
    swaps: [{remove: overhead-chop, add: marrow-splitter, count: 2}]
    cost: {monster-bone-small: 2, quality-bone: 2}

  - id: spine-blade
    name: Spine Blade
    hunter: great-sword
    numbers: 377
    rarity: 2
    upgrades: rib-blade
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    swaps: [{remove: overhead-chop, add: marrow-splitter, count: 4}]
    cost: {monster-bone-medium: 2, great-jagras-claw: 2, ancient-bone: 1}

  - id: mammoth-blade
    name: Mammoth Blade
    hunter: great-sword
    numbers: 378
    rarity: 3
    upgrades: spine-blade
    damage-deck: {2: 6, 3: 5, 4: 3}
    swaps:
      - {remove: overhead-chop, add: marrow-splitter, count: 4}
      - {remove: gather-strength, add: landslide, count: 2}
    cost: {monster-bone-large: 2, monster-keenbone: 2, monster-hardbone: 1}

  - id: iron-slab
    name: Iron Slab
    hunter: great-sword
    numbers: 379
    rarity: 2
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    swaps: [{remove: overhead-chop, add: flat-of-the-blade, count: 2}]
    cost: {carbalite-ore: 2, machalite-ore: 2, great-jagras-hide: 1}

  - id: anvils-edge
    name: Anvil’s Edge
    hunter: great-sword
    numbers: 380
    rarity: 3
    upgrades: iron-slab
    damage-deck: {2: 6, 3: 5, 4: 3}
    armour: 1
    swaps: [{remove: overhead-chop, add: flat-of-the-blade, count: 4}]
    cost: {dragonite-ore: 2, fucium-ore: 2, anjanath-fang: 1}

  - id: static-cleaver
    name: Static Cleaver
    hunter: great-sword
    numbers: 381
    rarity: 2
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    resistances: {thunder: 1}
    swaps: [{remove: overhead-chop, add: grounding-chop, count: 2}]
    cost: {tobi-kadachi-scale: 2, tobi-kadachi-pelt: 2}

  - id: stormsplitter
    name: Stormsplitter
    hunter: great-sword
    numbers: 382
    rarity: 3
    upgrades: static-cleaver
    damage-deck: {2: 6, 3: 5, 4: 3}
    resistances: {thunder: 1}
    swaps: [{remove: overhead-chop, add: grounding-chop, count: 4}]
    cost: {tobi-kadachi-electrode: 2, tobi-kadachi-membrane: 2, dragonvein-crystal: 1}

  - id: jawbreaker
    name: Jawbreaker
    hunter: great-sword
    numbers: 383
    rarity: 3
    damage-deck: {2: 6, 3: 5, 4: 3}
    swaps: [{remove: overhead-chop, add: wyrmbane-chop, count: 4}]
    cost: {anjanath-fang: 2, flame-sac: 2, anjanath-scale: 1}

  - id: crown-feller
    name: Crown Feller
    hunter: great-sword
    numbers: 384
    rarity: 4
    upgrades: jawbreaker
    damage-deck: {2: 5, 3: 5, 4: 3, 5: 1}
    swaps:
      - {remove: overhead-chop, add: wyrmbane-chop, count: 4}
      - {remove: jumping-slash, add: meteor-leap, count: 2}
    cost: {rathalos-tail: 2, rathalos-scale: 2, rathalos-webbing: 1}

attack-cards:
  - id: marrow-splitter
    name: Marrow Splitter
    hunter: great-sword
    numbers: 385-388
    agility: 2
    range: 1
    damage: 1
    break: 2

  - id: flat-of-the-blade
    name: Flat of the Blade
    hunter: great-sword
    numbers: 389-392
    agility: 2
    range: 1
    damage: 2
    armour: 1

  - id: grounding-chop
    name: Grounding Chop
    hunter: great-sword
    numbers: 393-396
    agility: 2
    range: 1
    damage: 1
    inflicts: thunder
    break: 1

  - id: wyrmbane-chop
    name: Wyrmbane Chop
    hunter: great-sword
    numbers: 397-400
    agility: 2
    range: 1
    damage: 2
    inflicts: dragon
    break: 1

  - id: landslide
    name: Landslide
    hunter: great-sword
    numbers: 401-402
    agility: 2
    stamina: end
    range: 1
    combo: 1
    damage: 3
    break: 3

  - id: meteor-leap
    name: Meteor Leap
    hunter: great-sword
    numbers: 403-404
    agility: 2
    range: 1
    combo: 1
    move-first: {towards: 2}
    damage: 3
    break: 1

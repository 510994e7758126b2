forge-references:
  - id: sword-and-shield
    hunter: sword-and-shield
    numbers: 626
    weapons:
      - tusk-dirk
      - tusk-sabre
      - old-ivory
      - wardens-pair
      - gatekeeper
      - prickling-sword
      - lightning-rod
      - fang-and-hide
      - sovereign-guard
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
  - id: tusk-dirk
    name: Tusk Dirk
    hunter: sword-and-shield
    numbers: 405
    rarity: 1
    damage-deck: {1: 4, 2: 6, 3: 2}
    armour: 1
    swaps: [{remove: quick-cut, add: drugged-edge, count: 2}]
    cost: {monster-bone-small: 2, quality-bone: 2}

  - id: tusk-sabre
    name: Tusk Sabre
    hunter: sword-and-shield
    numbers: 406
    rarity: 2
    upgrades: tusk-dirk
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    armour: 1
    swaps: [{remove: quick-cut, add: drugged-edge, count: 3}]
    cost: {monster-bone-medium: 2, great-jagras-claw: 2, ancient-bone: 1}

  - id: old-ivory
    name: Old Ivory
    hunter: sword-and-shield
    numbers: 407
    rarity: 3
    upgrades: tusk-sabre
    damage-deck: {2: 6, 3: 5, 4: 3}
    armour: 1
    swaps:
      - {remove: quick-cut, add: drugged-edge, count: 3}
      - {remove: rim-strike, add: ringing-blow, count: 2}
    cost: {monster-bone-large: 2, monster-keenbone: 2, monster-hardbone: 1}

  - id: wardens-pair
    name: Warden’s Pair
    hunter: sword-and-shield
    numbers: 408
    rarity: 2
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    armour: 1
    swaps: [{remove: quick-cut, add: riposte, count: 2}]
    cost: {carbalite-ore: 2, machalite-ore: 2, great-jagras-hide: 1}

  - id: gatekeeper
    name: Gatekeeper
    hunter: sword-and-shield
    numbers: 409
    rarity: 3
    upgrades: wardens-pair
    damage-deck: {2: 6, 3: 5, 4: 3}
    armour: 1
    swaps: [{remove: quick-cut, add: riposte, count: 3}]
    cost: {dragonite-ore: 2, fucium-ore: 2, anjanath-fang: 1}

  - id: prickling-sword
    name: Prickling Sword
    hunter: sword-and-shield
    numbers: 410
    rarity: 2
    damage-deck: {1: 3, 2: 5, 3: 4, 4: 1}
    armour: 1
    resistances: {thunder: 1}
    swaps: [{remove: quick-cut, add: jolting-cut, count: 2}]
    cost: {tobi-kadachi-scale: 2, tobi-kadachi-pelt: 2}

  - id: lightning-rod
    name: Lightning Rod
    hunter: sword-and-shield
    numbers: 411
    rarity: 3
    upgrades: prickling-sword
    damage-deck: {2: 6, 3: 5, 4: 3}
    armour: 1
    resistances: {thunder: 1}
    swaps: [{remove: quick-cut, add: jolting-cut, count: 3}]
    cost: {tobi-kadachi-electrode: 2, tobi-kadachi-membrane: 2, dragonvein-crystal: 1}

  - id: fang-and-hide
    name: Fang and Hide
    hunter: sword-and-shield
    numbers: 412
    rarity: 3
    damage-deck: {2: 6, 3: 5, 4: 3}
    armour: 1
    swaps: [{remove: quick-cut, add: wyrmbane-cut, count: 3}]
    cost: {anjanath-fang: 2, flame-sac: 2, anjanath-scale: 1}

  - id: sovereign-guard
    name: Sovereign Guard
    hunter: sword-and-shield
    numbers: 413
    rarity: 4
    upgrades: fang-and-hide
    damage-deck: {2: 5, 3: 5, 4: 3, 5: 1}
    armour: 1
    swaps:
      - {remove: quick-cut, add: wyrmbane-cut, count: 3}
      - {remove: closing-thrust, add: rallying-thrust, count: 2}
    cost: {rathalos-tail: 2, rathalos-scale: 2, rathalos-webbing: 1}

attack-cards:
  - id: drugged-edge
    name: Drugged Edge
    hunter: sword-and-shield
    numbers: 414-416
    agility: 2
    range: 1
    damage: 1
    inflicts: sleep

  - id: riposte
    name: Riposte
    hunter: sword-and-shield
    numbers: 417-419
    agility: 2
    range: 1
    damage: 1
    armour: 1
    break: 1

  - id: jolting-cut
    name: Jolting Cut
    hunter: sword-and-shield
    numbers: 420-422
    agility: 2
    range: 1
    damage: 1
    inflicts: thunder

  - id: wyrmbane-cut
    name: Wyrmbane Cut
    hunter: sword-and-shield
    numbers: 423-425
    agility: 2
    range: 1
    damage: 2
    inflicts: dragon

  - id: ringing-blow
    name: Ringing Blow
    hunter: sword-and-shield
    numbers: 426-427
    agility: 2
    range: 1
    damage: 2
    inflicts: stun
    break: 2

  - id: rallying-thrust
    name: Rallying Thrust
    hunter: sword-and-shield
    numbers: 428-429
    agility: 2
    range: 1
    move-first: {towards: 1}
    damage: 2
    do: [heal-hunter: 1]

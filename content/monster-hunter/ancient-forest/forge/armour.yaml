armour-sets:
  - {id: bone, name: Bone Armour}

  - id: alloy
    name: Alloy Armour
    bonus:
      name: Riveted
      abilities: [{if: {hunter-health: {max: 3}}, modify: {armour: 1}}]

  - id: jagras
    name: Jagras Armour
    monster: great-jagras
    bonus:
      name: Big Eater
      abilities:
        - {when: hunter-drinks, do: [sharpen: true]}

  - id: kadachi
    name: Kadachi Armour
    monster: tobi-kadachi
    bonus: {name: Weightless, abilities: [modify: {agility: 1}]}

  - id: anja
    name: Anja Armour
    monster: anjanath
    bonus:
      name: Grudge
      abilities: [{if: {hunter-health: {max: 4}}, modify: {attack-damage: 2}}]

  - id: rathalos
    name: Rathalos Armour
    monster: rathalos
    bonus: {name: Rathalos Mastery, abilities: [modify: {attack-damage: 1}]}

  - id: azure
    name: Azure Armour
    monster: azure-rathalos
    bonus:
      name: Skyborne
      abilities:
        - {when: hunter-dodges, do: [recover-stamina: 1]}

armour:
  - id: bone-helm
    name: Bone Helm
    slot: head
    armour-set: bone
    numbers: 292-295
    rarity: 1
    armour: 1
    cost: {monster-bone-small: 2}

  - id: bone-mail
    name: Bone Mail
    slot: body
    armour-set: bone
    numbers: 296-299
    rarity: 1
    armour: 1
    resistances: {fire: 1}
    cost: {monster-bone-small: 2, ancient-bone: 2}

  - id: bone-greaves
    name: Bone Greaves
    slot: legs
    armour-set: bone
    numbers: 300-303
    rarity: 1
    armour: 0
    resistances: {thunder: 1}
    cost: {quality-bone: 2, monster-bone-medium: 2}

  - id: alloy-helm
    name: Alloy Helm
    slot: head
    armour-set: alloy
    numbers: 304-307
    rarity: 2
    armour: 1
    resistances: {water: 1}
    cost: {carbalite-ore: 2}

  - id: alloy-mail
    name: Alloy Mail
    slot: body
    armour-set: alloy
    numbers: 308-311
    rarity: 2
    armour: 1
    cost: {machalite-ore: 2, carbalite-ore: 2}

  - id: alloy-greaves
    name: Alloy Greaves
    slot: legs
    armour-set: alloy
    numbers: 312-315
    rarity: 2
    armour: 0
    resistances: {water: 1}
    cost: {dragonite-ore: 2, machalite-ore: 2}

  - id: jagras-helm
    name: Jagras Helm
    slot: head
    armour-set: jagras
    numbers: 316-319
    rarity: 2
    armour: 1
    resistances: {water: 1}
    abilities:
      - {when: hunter-sharpens, do: [heal-hunter: 1]}
    cost: {great-jagras-mane: 2, great-jagras-hide: 2}

  - id: jagras-mail
    name: Jagras Mail
    slot: body
    armour-set: jagras
    numbers: 320-323
    rarity: 2
    armour: 1
    resistances: {water: 1}
    cost: {great-jagras-hide: 2, great-jagras-claw: 2}

  - id: jagras-greaves
    name: Jagras Greaves
    slot: legs
    armour-set: jagras
    numbers: 324-327
    rarity: 2
    armour: 1
    abilities:
      - {when: hunter-breaks-part, do: [heal-hunter: 2]}
    cost: {great-jagras-claw: 2, great-jagras-scale: 2}

  - id: kadachi-helm
    name: Kadachi Helm
    slot: head
    armour-set: kadachi
    numbers: 328-331
    rarity: 2
    armour: 1
    resistances: {thunder: 1}
    abilities: [modify: {threat: -1}]
    cost: {tobi-kadachi-electrode: 2, tobi-kadachi-pelt: 2}

  - id: kadachi-mail
    name: Kadachi Mail
    slot: body
    armour-set: kadachi
    numbers: 332-335
    rarity: 2
    armour: 1
    resistances: {thunder: 1}
    cost: {tobi-kadachi-pelt: 2, tobi-kadachi-scale: 2}

  - id: kadachi-greaves
    name: Kadachi Greaves
    slot: legs
    armour-set: kadachi
    numbers: 336-339
    rarity: 2
    armour: 0
    resistances: {thunder: 1}
    abilities:
      - {when: hunter-dodges, do: [draw-cards: 1]}
    cost: {tobi-kadachi-membrane: 2, tobi-kadachi-scale: 2}

  - id: anja-helm
    name: Anja Helm
    slot: head
    armour-set: anja
    numbers: 340-343
    rarity: 3
    armour: 1
    resistances: {fire: 1}
    cost: {anjanath-nosebone: 2, anjanath-pelt: 2}

  - id: anja-mail
    name: Anja Mail
    slot: body
    armour-set: anja
    numbers: 344-347
    rarity: 3
    armour: 1
    resistances: {fire: 2}
    cost: {anjanath-pelt: 2, anjanath-scale: 2, flame-sac: 1}

  - id: anja-greaves
    name: Anja Greaves
    slot: legs
    armour-set: anja
    numbers: 348-351
    rarity: 3
    armour: 1
    resistances: {fire: 1}
    cost: {anjanath-scale: 2, anjanath-fang: 2, boulder-bone: 1}

  - id: rathalos-helm
    name: Rathalos Helm
    slot: head
    armour-set: rathalos
    numbers: 352-355
    rarity: 4
    armour: 2
    resistances: {fire: 2}
    cost: {rathalos-scale: 2, rathalos-shell: 2, firecell-stone: 1}

  - id: rathalos-mail
    name: Rathalos Mail
    slot: body
    armour-set: rathalos
    numbers: 356-359
    rarity: 4
    armour: 1
    resistances: {fire: 2}
    cost: {rathalos-shell: 2, rathalos-plate: 2}

  - id: rathalos-greaves
    name: Rathalos Greaves
    slot: legs
    armour-set: rathalos
    numbers: 360-363
    rarity: 4
    armour: 1
    resistances: {fire: 1}
    abilities:
      - {when: hunter-breaks-part, do: [recover-stamina: 1]}
    cost: {rathalos-webbing: 2, rathalos-scale: 2}

  - id: azure-helm
    name: Azure Helm
    slot: head
    armour-set: azure
    numbers: 364-367
    rarity: 4
    armour: 2
    resistances: {fire: 1}
    abilities: [modify: {agility: 1}]
    cost: {azure-rathalos-plate: 2, azure-rathalos-scale: 2}

  - id: azure-mail
    name: Azure Mail
    slot: body
    armour-set: azure
    numbers: 368-371
    rarity: 4
    armour: 1
    resistances: {fire: 2}
    cost: {azure-rathalos-carapace: 2, wingdrake-hide: 2}

  - id: azure-greaves
    name: Azure Greaves
    slot: legs
    armour-set: azure
    numbers: 372-375
    rarity: 4
    armour: 1
    resistances: {fire: 2}
    cost: {azure-rathalos-wing: 2, azure-rathalos-scale: 2, coral-crystal: 1}

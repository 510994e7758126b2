monsters:
  - id: azure-rathalos
    name: Azure Rathalos
    species: Flying Wyvern
    flavour: The colour of the sky that it hardly ever leaves.
resources:
  - {id: azure-rathalos-scale, name: Azure Rathalos Scale}
  - {id: azure-rathalos-carapace, name: Azure Rathalos Carapace}
  - {id: azure-rathalos-wing, name: Azure Rathalos Wing}
  - {id: azure-rathalos-plate, name: Azure Rathalos Plate}
physiologies:
  - id: azure-rathalos-assigned
    monster: azure-rathalos
    type: assigned
    numbers: 622
    health: 80
    resistances:
      fire: immune
      water: 2
      ice: 1
      thunder: 2
      dragon: 1
      stun: 2
      poison: immune
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Never Still
      abilities:
        - when: hunter-turn-ends
          if: {turn-damage: {min: 5}}
          do: [move-monster: {direction: away, nodes: 1, target: closest}]
    parts:
      - part: head
        arcs: [front]
        armour: 3
        break: 5
        abilities: [{if: {behaviour-has: fire}, modify: {damage: -1}}]
      - part: wings
        arcs: [left, right]
        armour: 3
        break: 5
        abilities: [modify: {special-move: -1}]
      - {part: back, arcs: [rear], armour: 4, break: 3, do: [damage-monster: 6]}
      - {part: tail, arcs: [rear], armour: 3, break: 5, do: [remove-behaviour: rudder-strike]}
    rewards:
      - {roll: 1, resource: monster-hardbone}
      - {roll: 2, resource: azure-rathalos-scale}
      - {roll: 3, resource: azure-rathalos-carapace}
      - {roll: 4, resource: azure-rathalos-scale}
      - {roll: 5, resource: azure-rathalos-wing}
      - {roll: 6, resource: azure-rathalos-carapace}
      - {roll: 7, resource: dragonvein-crystal}
      - {roll: 8, resource: azure-rathalos-scale, break: tail}
      - {roll: 9, resource: azure-rathalos-plate}
      - {roll: 10, resource: azure-rathalos-wing, break: wings}
      - {roll: 11, resource: azure-rathalos-carapace, break: back}
      - {roll: 12, resource: azure-rathalos-plate, break: head}

  - id: azure-rathalos-investigation
    monster: azure-rathalos
    type: investigation
    numbers: 623
    health: 85
    resistances:
      fire: immune
      water: 2
      ice: 1
      thunder: 2
      dragon: 1
      stun: 2
      poison: immune
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Riding the Wind
      abilities:
        - when: hunter-turn-ends
          if: {turn-damage: {min: 5}}
          do: [move-monster: {direction: away, nodes: 1, target: closest}]
        - {if: {behaviour-has: wings}, modify: {dodge: 1}}
    parts:
      - part: head
        arcs: [front]
        armour: 3
        break: 6
        abilities: [{if: {behaviour-has: fire}, modify: {damage: -1}}]
      - part: wings
        arcs: [left, right]
        armour: 4
        break: 6
        abilities: [modify: {special-move: -1}]
      - {part: back, arcs: [rear], armour: 4, break: 4, do: [damage-monster: 6]}
      - {part: tail, arcs: [rear], armour: 3, break: 6, do: [remove-behaviour: rudder-strike]}
    rewards:
      - {roll: 1, resource: monster-hardbone}
      - {roll: 2, resource: azure-rathalos-scale}
      - {roll: 3, resource: azure-rathalos-carapace}
      - {roll: 4, resource: azure-rathalos-scale}
      - {roll: 5, resource: azure-rathalos-wing}
      - {roll: 6, resource: azure-rathalos-carapace}
      - {roll: 7, resource: dragonvein-crystal}
      - {roll: 8, resource: azure-rathalos-scale, break: tail}
      - {roll: 9, resource: azure-rathalos-plate}
      - {roll: 10, resource: azure-rathalos-wing, break: wings}
      - {roll: 11, resource: azure-rathalos-carapace, break: back}
      - {roll: 12, resource: azure-rathalos-plate, break: head}

  - id: azure-rathalos-tempered
    monster: azure-rathalos
    type: tempered
    numbers: 624
    health: 90
    resistances:
      fire: immune
      water: 2
      ice: 1
      thunder: 2
      dragon: 1
      stun: 2
      poison: immune
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Blue Lightning
      abilities:
        - when: hunter-turn-ends
          if: {turn-damage: {min: 5}}
          do: [move-monster: {direction: away, nodes: 1, target: closest}]
        - modify: {damage: 1}
        - {if: {behaviour-has: wings}, modify: {dodge: 1}}
    parts:
      - part: head
        arcs: [front]
        armour: 4
        break: 6
        abilities: [{if: {behaviour-has: fire}, modify: {damage: -1}}]
      - part: wings
        arcs: [left, right]
        armour: 4
        break: 6
        abilities: [modify: {special-move: -1}]
      - {part: back, arcs: [rear], armour: 5, break: 4, do: [damage-monster: 6]}
      - {part: tail, arcs: [rear], armour: 4, break: 6, do: [remove-behaviour: rudder-strike]}
    rewards:
      - {roll: 1, resource: monster-hardbone}
      - {roll: 2, resource: azure-rathalos-scale}
      - {roll: 3, resource: azure-rathalos-carapace}
      - {roll: 4, resource: azure-rathalos-scale}
      - {roll: 5, resource: azure-rathalos-wing}
      - {roll: 6, resource: azure-rathalos-carapace, count: 2}
      - {roll: 7, resource: dragonvein-crystal}
      - {roll: 8, resource: azure-rathalos-scale, break: tail}
      - {roll: 9, resource: azure-rathalos-plate}
      - {roll: 10, resource: azure-rathalos-wing, break: wings}
      - {roll: 11, resource: azure-rathalos-carapace, break: back}
      - {roll: 12, resource: azure-rathalos-plate, count: 2, break: head}

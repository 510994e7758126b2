monsters:
  - id: rathalos
    name: Rathalos
    species: Flying Wyvern
    flavour: Everything under the canopy is its own, and it checks daily.
resources:
  - {id: rathalos-scale, name: Rathalos Scale}
  - {id: rathalos-shell, name: Rathalos Shell}
  - {id: rathalos-webbing, name: Rathalos Webbing}
  - {id: rathalos-tail, name: Rathalos Tail}
  - {id: rathalos-plate, name: Rathalos Plate}
physiologies:
  - id: rathalos-assigned
    monster: rathalos
    type: assigned
    numbers: 619
    health: 80
    resistances:
      fire: immune
      water: 2
      ice: 2
      thunder: 1
      dragon: 1
      stun: 2
      poison: immune
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Lord of the Canopy
      abilities:
        - when: monster-hurt
          once: true
          if: {monster-health: {max: 40}}
          do: [add-track-behaviours: 1, reshuffle-behaviours: true]
    parts:
      - part: head
        arcs: [front]
        armour: 3
        break: 5
        abilities: [{if: {behaviour-has: fire}, modify: {range: -1}}]
      - part: wings
        arcs: [left, right]
        armour: 3
        break: 4
        do: [remove-behaviour: skyfall]
        abilities: [{if: {behaviour-has: wings}, modify: {hunter-turns: 1}}]
      - part: legs
        arcs: [left, right]
        armour: 4
        break: 4
        abilities: [{if: {behaviour-has: legs}, switch: no-ailment}]
      - {part: tail, arcs: [rear], armour: 3, break: 5, do: [damage-monster: 4]}
    rewards:
      - {roll: 1, resource: monster-hardbone}
      - {roll: 2, resource: rathalos-scale}
      - {roll: 3, resource: rathalos-shell}
      - {roll: 4, resource: rathalos-scale}
      - {roll: 5, resource: rathalos-webbing}
      - {roll: 6, resource: rathalos-shell}
      - {roll: 7, resource: rathalos-tail}
      - {roll: 8, resource: rathalos-scale, break: legs}
      - {roll: 9, resource: rathalos-plate}
      - {roll: 10, resource: rathalos-webbing, break: wings}
      - {roll: 11, resource: rathalos-tail, break: tail}
      - {roll: 12, resource: rathalos-plate, break: head}

  - id: rathalos-investigation
    monster: rathalos
    type: investigation
    numbers: 620
    health: 85
    resistances:
      fire: immune
      water: 2
      ice: 2
      thunder: 1
      dragon: 1
      stun: 2
      poison: immune
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Jealous Lord
      abilities:
        - when: monster-hurt
          once: true
          if: {monster-health: {max: 60}}
          do: [add-track-behaviours: 1, reshuffle-behaviours: true]
        - {if: {behaviour-has: fire}, modify: {damage: 1}}
    parts:
      - part: head
        arcs: [front]
        armour: 3
        break: 6
        abilities: [{if: {behaviour-has: fire}, modify: {range: -1}}]
      - part: wings
        arcs: [left, right]
        armour: 4
        break: 5
        do: [remove-behaviour: skyfall]
        abilities: [{if: {behaviour-has: wings}, modify: {hunter-turns: 1}}]
      - part: legs
        arcs: [left, right]
        armour: 4
        break: 5
        abilities: [{if: {behaviour-has: legs}, switch: no-ailment}]
      - {part: tail, arcs: [rear], armour: 3, break: 6, do: [damage-monster: 4]}
    rewards:
      - {roll: 1, resource: monster-hardbone}
      - {roll: 2, resource: rathalos-scale}
      - {roll: 3, resource: rathalos-shell}
      - {roll: 4, resource: rathalos-scale}
      - {roll: 5, resource: rathalos-webbing}
      - {roll: 6, resource: rathalos-shell}
      - {roll: 7, resource: rathalos-tail}
      - {roll: 8, resource: rathalos-scale, break: legs}
      - {roll: 9, resource: rathalos-plate}
      - {roll: 10, resource: rathalos-webbing, break: wings}
      - {roll: 11, resource: rathalos-tail, break: tail}
      - {roll: 12, resource: rathalos-plate, break: head}

  - id: rathalos-tempered
    monster: rathalos
    type: tempered
    numbers: 621
    health: 90
    resistances:
      fire: immune
      water: 2
      ice: 2
      thunder: 1
      dragon: 1
      stun: 2
      poison: immune
      sleep: 2
      paralysis: 2
      blast: 2
    special:
      name: Tyrant of the Canopy
      abilities:
        - when: monster-hurt
          once: true
          if: {monster-health: {max: 80}}
          do: [add-track-behaviours: 2, reshuffle-behaviours: true]
        - modify: {damage: 1}
    parts:
      - part: head
        arcs: [front]
        armour: 4
        break: 6
        abilities: [{if: {behaviour-has: fire}, modify: {range: -1}}]
      - part: wings
        arcs: [left, right]
        armour: 4
        break: 5
        do: [remove-behaviour: skyfall]
        abilities: [{if: {behaviour-has: wings}, modify: {hunter-turns: 1}}]
      - part: legs
        arcs: [left, right]
        armour: 5
        break: 5
        abilities: [{if: {behaviour-has: legs}, switch: no-ailment}]
      - {part: tail, arcs: [rear], armour: 4, break: 6, do: [damage-monster: 4]}
    rewards:
      - {roll: 1, resource: monster-hardbone}
      - {roll: 2, resource: rathalos-scale}
      - {roll: 3, resource: rathalos-shell}
      - {roll: 4, resource: rathalos-scale}
      - {roll: 5, resource: rathalos-webbing}
      - {roll: 6, resource: rathalos-shell, count: 2}
      - {roll: 7, resource: rathalos-tail}
      - {roll: 8, resource: rathalos-scale, break: legs}
      - {roll: 9, resource: rathalos-plate}
      - {roll: 10, resource: rathalos-webbing, break: wings}
      - {roll: 11, resource: rathalos-tail, break: tail}
      - {roll: 12, resource: rathalos-plate, count: 2, break: head}

# With one class, a party plays it twice.
classes:
  - id: ratcatcher
    name: Ratcatcher
    hand-size: 7
    health: [8, 9, 11, 12, 14, 15, 17, 18, 20] # At levels 1 to 9.
    perks:
      - {boxes: 2, remove: [{value: -1, copies: 2}]}

ability-cards:
  - {id: club, name: Club, class: ratcatcher, initiative: 35, top: {do: [attack: 3]}, bottom: {do: [move: 3]}}
  - {id: boot, name: Boot, class: ratcatcher, initiative: 22, top: {do: [attack: 3]}, bottom: {do: [move: 4]}}
  - {id: bandage, name: Bandage, class: ratcatcher, initiative: 80, top: {do: [heal: 3]}, bottom: {do: [move: 3]}}

  - id: catapult
    name: Catapult
    class: ratcatcher
    initiative: 15
    top: {do: [attack: {damage: 2, range: 3}]}
    bottom: {do: [move: 2, loot: 1]}

  - id: torch
    name: Torch
    class: ratcatcher
    initiative: 50
    top: {do: [attack: {damage: 2, inflict: [wound]}, infuse: fire]}
    bottom: {do: [move: 2, shield: 1]}

  - id: smoke-them-out
    name: Smoke Them Out
    class: ratcatcher
    initiative: 60
    top:
      do:
        - attack:
            damage: 2
            area: {from: A1, hexes: [A2, B1]} # "from" is where you stand.
            consume: {element: fire, damage: 2, xp: 1}
    bottom: {do: [move: {hexes: 3, jump: true}]}

  - id: the-big-shovel
    name: The Big Shovel
    class: ratcatcher
    initiative: 75
    top: {do: [attack: 6, xp: 2], lost: true}
    bottom: {do: [move: 3]}

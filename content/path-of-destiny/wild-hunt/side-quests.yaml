side-quests:
  - id: break-the-cavalcade
    name: Break the Cavalcade
    numbers: 30
    team: heroes
    count: generals-defeated
    front: {at-least: 7, points: 5}
    back: {at-least: 9, points: 4}
    flavour: Unhorse them often enough, and they will start to wonder.

  - id: veterans-of-the-frost
    name: Veterans of the Frost
    numbers: 31
    team: heroes
    count: experience
    front: {at-least: 24, points: 5}
    back: {at-least: 31, points: 4}
    flavour: Whoever lives through this will never be afraid of winter again.

  - id: every-trick-we-know
    name: Every Trick We Know
    numbers: 32
    team: heroes
    count: multicoloured-cards
    front: {at-least: 3, points: 5}
    back: {at-least: 9, points: 3}
    flavour: No one ever beat an elf by being predictable.

  - id: the-long-winter
    name: The Long Winter
    numbers: 33
    team: hunt
    count: dire-generals
    front: {at-least: 2, points: 3}
    back: {at-least: 1, points: 3}
    flavour: Let them win their skirmishes. The snow keeps falling.

  - id: banners-over-the-north
    name: Banners over the North
    numbers: 34
    team: hunt
    count: banners
    front: {at-least: 3, points: 3}
    back: {at-least: 2, points: 4}
    flavour: Let every steeple show whose sky this is.

  - id: masters-of-the-chase
    name: Masters of the Chase
    numbers: 35
    team: hunt
    count: chapters-won
    front: {at-least: 2, points: 2}
    back: {at-least: 2, points: 4}
    flavour: The quarry may run, so long as it runs where it is driven.

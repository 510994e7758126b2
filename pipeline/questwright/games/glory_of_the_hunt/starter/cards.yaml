# The wording on each card is written from its rules, so the two cannot disagree.
items:
  - id: iron-pole
    name: Iron Pole
    numbers: 3-4     # One copy for each number.
    story: For poking into holes from as far away as possible.
    hands: 2
    melee: {damage: 3}
    modifiers: {defence: 1}

  - id: cold-tea
    name: Cold Tea
    numbers: 5
    story: Drink it, or pour it over yourself. There is enough for both.
    use: [restore: D3, extinguish: true]

traps:
  - id: sootfall
    name: Sootfall
    numbers: 6
    story: The chimney has been saving this up.
    ignores-defence: true
    do: [damage: 1, flammable: 2]

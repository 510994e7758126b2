# The four actions, the strike and the Naglfar cards' effects follow the rulebook's pictures.
# The Legendary Monsters rules themselves are assumed: every number here, the colours and the die.
monsters:
  - id: wild-hunt-host
    name: The Wild Hunt
    flavour: The keel passes overhead, and it is not made of wood.
    strength: {1: 27, 2: 47, 3: 62, 4: 80, 5: 103}
    wound-limit: 8
    wound-cost: 1
    strike: [suffer-wounds: 1]
    actions:
      red: {name: Full Force, steps: 3, do: [each-player: [roll-monster-die: 1]]}
      green: {name: March!, steps: 2, do: [each-player: [swap-symbol: true]]}
      blue: {name: Tactical Maneuver, steps: 2, do: [this-turn: {rule: no-multiply}]}
      yellow: {name: Charge!, steps: 3, do: [this-turn: {modify: {activations: 1}}]}
    die:
      - {}
      - {do: [lose-experience: 1]}
      - {do: [discard-random: 1, draw: 1]}
      - {do: [lose-symbols: 1]}
      - {do: [suffer-wounds: 1]}
      - {do: [suffer-wounds: 2]}

naglfar-cards:
  - id: freezing-wake
    name: Freezing Wake
    monster: wild-hunt-host
    numbers: 5
    colours: [red, blue]
    do: [pay-experience: 2]

  - id: dragging-anchor
    name: Dragging Anchor
    monster: wild-hunt-host
    numbers: 6
    colours: [green, yellow]
    do: [discard-oldest: 1]

  - id: volley-from-the-deck
    name: Volley from the Deck
    monster: wild-hunt-host
    numbers: 7
    colours: [red, yellow]
    do: [roll-monster-die: 2]

  - id: grappling-hooks
    name: Grappling Hooks
    monster: wild-hunt-host
    numbers: 8
    colours: [green, blue]
    do: [discard-random: 1]

weaknesses:
  - id: too-proud-to-parry
    name: Too Proud to Parry
    general: imlerith
    numbers: 52
    do: [push-back: {colour: red, spaces: 2}]
    flavour: He thinks that a shield is for hitting people with.

  - id: gap-in-the-visor
    name: Gap in the Visor
    general: imlerith
    numbers: 53
    do: [this-turn: {modify: {defeat-threshold: -1}}]
    flavour: A finger's width is plenty.

  - id: heavy-in-the-mud
    name: Heavy in the Mud
    general: imlerith
    numbers: 54
    do: [one-hero: [gain-symbols: [fight]]]
    flavour: Choose the ground, and let it do the work.

  - id: slow-to-turn
    name: Slow to Turn
    general: imlerith
    numbers: 55
    do: [each-hero: [draw: 1, discard: 1]]
    flavour: There is time to think between his blows.

  - id: uneasy-crown
    name: Uneasy Crown
    general: eredin
    numbers: 56
    do: [the-hunt: [lose-experience: 2]]
    flavour: He knows exactly how kings come to die.

  - id: he-needs-her-alive
    name: He Needs Her Alive
    general: eredin
    numbers: 57
    do: [this-turn: {rule: one-move-each}]
    flavour: It stays his hand at the worst of moments.

  - id: whispers-at-court
    name: Whispers at Court
    general: eredin
    numbers: 58
    do: [one-hero: [gain-symbols: [diplomacy]]]
    flavour: Not everyone at home wants him back.

  - id: called-away
    name: Called Away
    general: eredin
    numbers: 59
    do: [push-back: {colour: green, spaces: 2}]
    flavour: The ice is at his own gates too.

  - id: false-scent
    name: False Scent
    general: nithral
    numbers: 60
    do: [this-turn: {rule: no-multicolour-advance}]
    flavour: A cloak, a goat and a steep hillside.

  - id: hungry-hounds
    name: Hungry Hounds
    general: nithral
    numbers: 61
    do: [push-back: {colour: blue, spaces: 2}]
    flavour: They were promised a kill by now.

  - id: tracks-in-the-frost
    name: Tracks in the Frost
    general: nithral
    numbers: 62
    do: [one-hero: [gain-symbols: [exploration]]]
    flavour: A hunter is the easiest thing to follow.

  - id: thaw
    name: Thaw
    general: nithral
    numbers: 63
    do: [one-hero: [gain-experience: 2]]
    flavour: His armour drips. So it can be done.

  - id: cracked-staff
    name: Cracked Staff
    general: caranthir
    numbers: 64
    do: [one-hero: [gain-symbols: [magic]]]
    flavour: What leaks out is there for the taking.

  - id: clouded-stars
    name: Clouded Stars
    general: caranthir
    numbers: 65
    do: [the-hunt: [discard-random: 1, draw: 1, lose-experience: 1]]
    flavour: Even he must sometimes guess.

  - id: dimeritium-dust
    name: Dimeritium Dust
    general: caranthir
    numbers: 66
    do: [push-back: {spaces: 1}]
    flavour: The gate closes on the horse's nose.

  - id: spent-by-the-crossing
    name: Spent by the Crossing
    general: caranthir
    numbers: 67
    do: [push-back: {colour: yellow, spaces: 2}]
    flavour: Every door that he opens costs him.

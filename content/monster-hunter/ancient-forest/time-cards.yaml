time-cards:
  - id: the-chase-goes-on
    name: The Chase Goes On
    numbers: 222-230
    gem: blue
    flavour: Nothing changes but the light.

  - id: second-wind
    name: Second Wind
    numbers: 231-234
    gem: blue
    do: [recover-stamina: 1]
    flavour: The stitch in your side lets go.

  - id: eyes-on-another
    name: Eyes on Another
    numbers: 235-239
    gem: blue
    do: [pass-tokens: true]
    flavour: It has noticed somebody else.

  - id: open-ground
    name: Open Ground
    numbers: 240-243
    gem: blue
    do:
      - some-hunters: {count: 2, do: [move-hunter: 1]}
    flavour: For a moment there is room to move.

  - id: lull
    name: Lull
    numbers: 244-245
    gem: blue
    do:
      - discard-time: 2
      - each-hunter: [sharpen: true, use-potion: true]
    flavour: It withdraws to lick its wounds, and so do you.

  - id: falling-branch
    name: Falling Branch
    numbers: 246-247
    gem: blue
    do:
      - roll: {1-3: [damage-monster: 3], 4-6: [damage-hunter: 1]}
    flavour: Something cracks, a long way up.

  - id: numbing-nettles
    name: Numbing Nettles
    numbers: 248-249
    gem: blue
    do:
      - roll: {1-3: [afflict-monster: paralysis], 4-6: [afflict-hunter: paralysis]}
    flavour: They do not care whose legs they brush.

  - id: drowsy-pollen
    name: Drowsy Pollen
    numbers: 250-251
    gem: blue
    do:
      - roll: {1-4: [afflict-monster: sleep], 5-6: [afflict-hunter: sleep]}
    flavour: A yellow haze drifts across the clearing.

  - id: weeping-fungus
    name: Weeping Fungus
    numbers: 252-253
    gem: blue
    do:
      - roll: {1-3: [afflict-monster: poison], 4-6: [afflict-hunter: poison]}
    flavour: It bursts at a touch.

  - id: marsh-gas
    name: Marsh Gas
    numbers: 254-255
    gem: blue
    do:
      - roll: {1-3: [afflict-monster: blast], 4-6: [afflict-hunter: blast]}
    flavour: One spark would be enough.

  - id: deafening-cry
    name: Deafening Cry
    numbers: 256-257
    gem: blue
    do:
      - roll: {1-2: [], 3-5: [discard-time: 1], 6: [discard-time: 3]}
    flavour: By the time your ears clear, it has moved.

  - id: blood-up
    name: Blood Up
    numbers: 258-259
    gem: blue
    do:
      - during:
          period: next-monster-turn
          abilities: [modify: {damage: 1, move: 1}]
    flavour: It has stopped being careful.

  - id: feint
    name: Feint
    numbers: 260-261
    gem: blue
    do: [discard-behaviours: 1]
    flavour: You braced for the wrong blow.

  - id: old-scar
    name: Old Scar
    numbers: 262-263
    gem: blue
    do: [add-break: 1]
    flavour: There, where the hide is thin.

  - id: thick-blood
    name: Thick Blood
    numbers: 264-265
    gem: blue
    do: [heal-monster: 2, remove-break: 1]
    flavour: Its wounds are already closing.

  - id: honeycomb
    name: Honeycomb
    numbers: 266
    gem: blue
    do: [heal-hunter: 2, recover-stamina: 1]
    flavour: Worth the stings.

  - id: downwind
    name: Downwind
    numbers: 267
    gem: red
    do:
      - during: {period: next-attack, abilities: [switch: double-damage]}
    flavour: It never smelt you coming.

  - id: scholars-notes
    name: Scholar’s Notes
    numbers: 268
    gem: red
    do:
      - during: {period: next-hunter-turn, abilities: [modify: {break: 1}]}
    flavour: A diagram, with an arrow that says “here”.

  - id: tripline
    name: Tripline
    numbers: 269
    gem: red
    do:
      - during: {period: next-monster-turn, abilities: [set: {move: 0}]}
      - damage-monster: 2
    flavour: You had almost forgotten setting it.

  - id: stray-cat
    name: Stray Cat
    numbers: 270
    gem: red
    do: [borrow-palico: one, heal-hunter: 1]
    flavour: It has followed you all this way.

  - id: known-ground
    name: Known Ground
    numbers: 271
    gem: red
    do:
      - each-hunter: [move-hunter: 2]
    flavour: You have walked this clearing before.

  - id: hidden-cache
    name: Hidden Cache
    numbers: 272
    gem: red
    do: [gain-potions: 1]
    flavour: Just where the chalk mark said.

  - id: clean-kill
    name: Clean Kill
    numbers: 273
    gem: red
    do:
      - during: {period: quest, abilities: [modify: {reward-dice: 1}]}
    flavour: You know where every joint is.

  - id: rival-predator
    name: Rival Predator
    numbers: 274
    gem: red
    do:
      - damage-monster: 5
      - each-hunter: [damage-hunter: 1]
    flavour: It arrives through the trees, not between them.

  - id: pack-returns
    name: Pack Returns
    numbers: 275
    gem: red
    do:
      - each-hunter: [damage-hunter: 2]
    flavour: Small, quick, and holding a grudge.

  - id: lost-daylight
    name: Lost Daylight
    numbers: 276
    gem: red
    do: [discard-time: 3]
    flavour: The detour is paid for now.

  - id: leaden-legs
    name: Leaden Legs
    numbers: 277
    gem: red
    do:
      - each-hunter: [tire: 1]
    flavour: The climb has caught up with you.

  - id: tainted-water
    name: Tainted Water
    numbers: 278
    gem: red
    do:
      - each-hunter: [afflict-hunter: poison]
    flavour: You should have boiled it.

  - id: scavengers
    name: Scavengers
    numbers: 279
    gem: red
    do:
      - during: {period: quest, abilities: [modify: {reward-dice: -1}]}
    flavour: They will have the best of the carcass.

  - id: well-fed
    name: Well Fed
    numbers: 280
    gem: red
    do:
      - heal-monster: 4
      - during:
          period: next-hunter-turn
          abilities:
            - {when: hunter-turn-ends, if: {turn-damage: {max: 0}}, do: [heal-monster: 3]}
    flavour: It ate while you dawdled.

  - id: smoke-on-the-wind
    name: Smoke on the Wind
    numbers: 281
    gem: red
    do:
      - each-hunter: [push-hunter: 1]
    flavour: You cannot see your own boots.

quests:
  - id: mossback-assigned
    monster: mossback
    type: assigned
    time-limit: 32
    scoutfly-level: {min: 1, max: 4}
    starts: [1]                   # the entry that the adventure starts from
    map:                          # columns A to F, rows 1 to 6 from the top
      monster: {at: C2, facing: south}
      hunters: [B6, C6, D6, E6]
      terrain: {bush: [A4], rock: [E3], pond: [C4]}

adventures:
  - id: mossback                  # the monster's id
    entries:
      - number: 1
        title: Assigned Starting Point
        on-start: [gain-potions: 2]
        story: The hill behind the village was not there yesterday, and this morning it has gone again.
        options:
          - prompt: Follow the trail of fallen nests.
            do: [discard-time: 1, gain-tracks: 2, goto: 2]
          - prompt: Dig where it lay.
            do:
              - discard-time: 2
              - gain: {ancient-bone: 1}
              - goto: 3

      - number: 2
        story: The trail ends at a river, which is flowing round something.
        options:
          - prompt: Wade out and look.
            do:
              - discard-time: 1
              - roll:
                  1-2: [damage-hunter: 1, goto: 3]
                  3-6: [gain-tracks: 1, goto: 4]
          - prompt: Walk along the bank.
            do: [discard-time: 1, goto: 3]

      - number: 3
        story: You stop to rest against a mossy boulder. It is pleasantly warm.
        do: [gain-tracks: 1, goto: 4]

      - number: 4
        story: The moss opens one eye.
        do: [hunt: true]

quests:
  - id: mossback-assigned
    monster: Mossback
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
        on-start: Gain 2 potions.     # rules are sentences, which are checked, printed and played
        story: The hill behind the village was not there yesterday, and this morning it has gone again.
        options:
          - prompt: Follow the trail of fallen nests.
            do: Discard 1 time card. Gain 2 track tokens. Go to entry 2.
          - prompt: Dig where it lay.
            do: Discard 2 time cards. Each hunter gains 1 Ancient Bone. Go to entry 3.

      - number: 2
        story: The trail ends at a river, which is flowing round something.
        options:
          - prompt: Wade out and look.
            do: |                 # after a bar, a text may have many lines, and colons
              Discard 1 time card. Roll a die.
              On 1-2: Each hunter suffers 1 damage. Go to entry 3.
              On 3-6: Gain 1 track token. Go to entry 4.
          - prompt: Walk along the bank.
            do: Discard 1 time card. Go to entry 3.

      - number: 3
        story: You stop to rest against a mossy boulder. It is pleasantly warm.
        do: Gain 1 track token. Go to entry 4.

      - number: 4
        story: The moss opens one eye.
        do: Begin the hunt.

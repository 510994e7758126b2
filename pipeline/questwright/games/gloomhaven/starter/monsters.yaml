monsters:
  - id: granary-rat
    name: Granary Rat
    deck: vermin
    # A statistic is one number, or eight: one for each scenario level from 0 to 7.
    normal: {health: [3, 4, 5, 6, 8, 9, 11, 12], move: 3, attack: [1, 2, 2, 3, 3, 3, 4, 4]}
    elite: {health: [5, 7, 8, 10, 12, 14, 16, 18], move: 3, attack: [2, 3, 3, 4, 4, 5, 5, 6]}

monster-decks:
  - id: vermin
    name: Vermin
    cards: # Eight cards. Their numbers are added to the monster's own.
      - {initiative: 18, copies: 2, do: [move: +1, attack: -1]}
      - {initiative: 45, copies: 4, do: [move: 0, attack: 0]}
      - {initiative: 70, copies: 2, shuffle: true, do: [move: -1, attack: {damage: 0, inflict: [poison]}]}

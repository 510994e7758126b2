# The blue cards must be enough to fill a quest's time limit.
time-cards:
  - id: quiet-moment
    name: Quiet Moment
    numbers: 15-34
    gem: blue

  - id: deep-breath
    name: Deep Breath
    numbers: 35-42
    gem: blue
    do: [recover-stamina: 1]

  - id: rockfall
    name: Rockfall
    numbers: 43-46
    gem: blue
    do:
      - roll:
          1-3: [damage-monster: 3]
          4-6: [damage-hunter: 1]

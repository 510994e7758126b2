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
    do: You may discard 1 card from your stamina board.

  - id: rockfall
    name: Rockfall
    numbers: 43-46
    gem: blue
    do: |
      Roll a die.
      On 1-3: The monster suffers 3 damage.
      On 4-6: Your hunter suffers 1 damage.

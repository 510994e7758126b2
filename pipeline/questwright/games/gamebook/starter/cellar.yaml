counters:
  - {id: stamina, name: Stamina, start: 4, max: 6, at-zero: lose}
items:
  - {id: brass-key, name: Brass Key}
adventures:
  - id: cellar
    name: The Cellar
    starts: [1]
    entries:
      - number: 1
        story: An iron door bars the way out.
        options:
          - {prompt: Unlock it., if: {has: {brass-key: 1}}, do: [goto: 3]}
          - {prompt: Look around., do: [goto: 2]}
          - prompt: Charge it.
            do:
              - roll: {1-3: [lose: {stamina: 2}, goto: 1], 4-6: [goto: 3]}
      - number: 2
        story: A key hangs over a sleeping hound.
        do:
          - roll: {1: [end: lose], 2-6: [gain: {brass-key: 1}, goto: 1]}
      - number: 3
        story: You are out.
        do: [end: win]

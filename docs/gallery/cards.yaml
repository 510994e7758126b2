creatures:
  - id: hermit
    name: Squatter Crab
    numbers: 1-2
    art: art/crab.svg
    water: shore
    cost: 1
    bite: 1
    eats: "[kelp]"
    rule: "**Move in.** Take 1[shell] from any creature that leaves the pool."
    flavour: '"It was empty when I found it."'
  - id: moon-jelly
    name: Moon Jelly
    numbers: 3
    art: art/jelly.svg
    water: reef
    cost: 2
    rule: "Drifts with the tide. It *cannot* be eaten while you hold 2[wave]."
  - id: lamplighter
    name: Lamplighter
    numbers: 4
    art: art/angler.svg
    water: deep
    cost: 4
    bite: 5
    eats: "[shell] [shell]"
    rule: |
      When it surfaces, choose one:
      - Lure a creature to the **deep**.
      - Gain 2[pearl].

voyages:
  - id: kelp-run
    name: The Kelp Run
    water: reef
    rule: Sail between the reefs before the tide turns. If no other boat is at sea, **draw a creature**.
    cargo: [kelp, kelp, shell]
    reward: 3
  - id: long-night
    name: The Long Night
    water: deep
    rule: |
      The lamps go out. In turn, each player:
      1. returns a creature to the *deep*;
      2. pays 1[pearl], or misses the next tide.

coins:
  - {id: one, worth: 1, copies: 12}
  - {id: five, worth: 5, copies: 6}
  - {id: ten, worth: 10, copies: 3}

tiles:
  - {id: shingle, name: Shingle Bank, water: shore, yields: [shell], copies: 3}
  - {id: garden, name: Kelp Garden, water: reef, yields: [kelp, kelp], copies: 3}
  - {id: trench, name: The Trench, water: deep, yields: [pearl]}

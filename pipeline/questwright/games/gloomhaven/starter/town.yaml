items:
  - {id: strong-tea, name: Strong Tea, slot: small, cost: 10, use: consumed, prosperity: 1, copies: 4, do: [heal: 3]}

events:
  - id: the-flour-cart
    name: The Flour Cart
    deck: road
    story: A cart has shed its load across the lane.
    options:
      - prompt: Help to load it.
        outcomes: # The first that applies is read, so the last has no "if".
          - if: {min-reputation: 1}
            story: The carter has heard of you, and insists on paying.
            do: [gold: {collective: 6}]
          - story: You arrive white from head to foot, and well thought of.
            do: [reputation: 1]
      - prompt: Climb over the hedge.
        outcomes:
          - story: It is a holly hedge.
            do: [start-with: {damage: 1}]

personal-quests:
  - id: three-tails
    name: Three Tails
    goal: {kill: {count: 3, monsters: [granary-rat]}}
    rewards: [reputation: 1]

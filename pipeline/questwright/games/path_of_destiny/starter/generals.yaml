# More cards for a General's piles. To change a shipped record, use its id and add replaces: true.
traits:
  - id: frozen-fords
    name: Frozen Fords
    general: nithral
    passive: # In effect while he is on a Dire Threat space.
      when: after-advancement
      do: [the-hunt: [gain-experience: 1]]

weaknesses:
  - id: running-water
    name: Running Water
    general: nithral
    do: [this-turn: {modify: {defeat-threshold: -1}}]

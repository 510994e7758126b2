rules:
  - id: rules
    chapters: 3
    turns: 3

    # Stated in the Wild Hunt rulebook. One player faces the Automa; of two or more, one is the Wild Hunt.
    players:
      1: {spots: 4, defeat-threshold: 2, dominance-bonus: 0, head-start: 9}
      2: {spots: 4, defeat-threshold: 2, dominance-bonus: 0, head-start: 9}
      3: {spots: 4, defeat-threshold: 3, dominance-bonus: 3, head-start: 0}
      4: {spots: 5, defeat-threshold: 4, dominance-bonus: 2, head-start: 0}
      5: {spots: 5, defeat-threshold: 5, dominance-bonus: 1, head-start: 0}

    # Assumptions from here on, but for the Wild Hunt's six cards.
    starting-hand: {heroes: 5, hunt: 6}
    draft: {blind: last, extra-experience: 1, leftovers: stay}
    dominance: {tie: latest-token, no-tokens: most-symbols}
    carry-over: {timeline-cards: 1, symbol-tokens: inactive, refresh-abilities: true}
    experience:
      length: 49
      unlocks: [0, 5, 12, 22, 34]
      points: {5: 1, 10: 2, 15: 3, 20: 4, 25: 5, 30: 6, 37: 7, 45: 8}
    side-quests: {dealt: 1, back-from: 3}
    final-tie: hunt

# Assumed: the solo rules are in the core rulebook.
automas:
  - id: automa
    name: Wild Hunt Automa
    drafts: most-symbols
    prefers: highest
    uses-abilities: true
    each-turn: [choose-symbols: 1]

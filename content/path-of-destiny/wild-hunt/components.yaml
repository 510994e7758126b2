components:
  - {id: tale-cards, name: Tale cards, count: 23, cards: tale-cards, in-set: "POD:WH"}
  - {id: generals-playmat, name: Generals playmat, count: 1}
  - {id: generals-miniatures, name: Generals miniatures, count: 4}
  - {id: starting-cards, name: Starting cards of the Wild Hunt, count: 6, cards: action-cards, in-set: "POD:WH"}
  - {id: wild-hunt-board, name: Wild Hunt Character board, count: 1}
  - {id: wild-hunt-miniature, name: Wild Hunt miniature, count: 1}
  - {id: side-quest-cards, name: Side Quest cards, count: 6, cards: side-quests, in-set: "POD:WH"}
  - {id: aid-card, name: Aid card, count: 1}
  - {id: general-trait-cards, name: General Trait cards, count: 16, cards: traits, in-set: "POD:WH"}
  - {id: general-weakness-cards, name: General Weakness cards, count: 16, cards: weaknesses, in-set: "POD:WH"}
  - {id: ability-tokens, name: Ability tokens, count: 5}
  - {id: experience-tokens, name: "Experience tokens, one of them gray", count: 2}
  - {id: victory-point-miniature, name: Victory Point miniature, count: 1}
  - {id: character-standee, name: Character standee, count: 1}
  - {id: solo-board, name: Solo Mode Player board, count: 1, cards: automas}
  - id: core-action-cards
    name: Action cards in place of the core game's
    count: 142
    cards: action-cards
    in-set: "POD:CORE"

components:
  - {id: naglfar-miniature, name: Naglfar miniature, count: 1}
  - {id: naglfar-cards, name: Naglfar cards, count: 4, cards: naglfar-cards, in-set: "POD:NF"}
  - {id: broken-sextant-cards, name: Broken Sextant cards, count: 4, cards: sextants, in-set: "POD:NF"}
  - {id: legendary-monster-cards, name: Wild Hunt Legendary Monster cards, count: 2, cards: monsters}

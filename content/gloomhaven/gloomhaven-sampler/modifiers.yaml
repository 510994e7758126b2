modifier-decks:
  - id: characters
    name: Character
    for: characters
    cards: &standard
      - {value: 0, copies: 6}
      - {value: +1, copies: 5}
      - {value: -1, copies: 5}
      - {value: +2}
      - {value: -2}
      - {value: x2}
      - {value: miss}
  - {id: monsters, name: Monster, for: monsters, cards: *standard}
  - {id: bless, name: Bless, for: bless, cards: [{value: x2, copies: 10}]}
  - {id: character-curse, name: Character Curse, for: character-curse, cards: [{value: miss, copies: 10}]}
  - {id: monster-curse, name: Monster Curse, for: monster-curse, cards: [{value: miss, copies: 10}]}

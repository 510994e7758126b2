# Items are cards, because their schema has "numbers". Each number is one printed copy.
items:
  - id: storm-lantern
    name: Storm Lantern
    numbers: 1-3
    art: art/lantern.svg    # A PNG, JPEG or SVG picture.
    rarity: common
    weight: 1
    light: 2
    cost: {oil: 1}          # Ids from goods.csv. Misspell one, and run "questwright check".
    rule: You may travel by night.
    flavour: It has outlasted three owners.

  - id: pedlars-mule
    name: Pedlar's Mule
    numbers: 4-7
    art: art/mule.svg
    rarity: common
    weight: 0
    cost: {rope: 1, salt: 1}
    rule: Carry 3 more weight. You cannot cross the ford after rain.
    flavour: She knows the road, and has opinions about it.

  - id: ferrymans-token
    name: Ferryman's Token
    numbers: [8, 9]
    art: art/token.svg
    rarity: rare
    weight: 0
    cost: {salt: 2}
    rule: Discard this to move to any place beside the river.
    flavour: Good for one crossing, no questions asked.

counters:
  - id: stamina
    name: Stamina
    text: How much cold and hurt you can bear.
    start: 10
    max: 10
    at-zero: lose
  - id: time
    name: Time
    text: What is left before the tide covers the sands and carries the boats on to the reef.
    start: 9
    at-zero: lose
  - id: skill
    name: Skill
    text: Your quickness of hand and foot.
    start: 7
    max: 9

items:
  - {id: lantern, name: Lantern, start: 1}
  - {id: rope, name: Rope}
  - {id: boathook, name: Boathook}
  - {id: hammer, name: Hammer}
  - {id: smoked-eel, name: Smoked Eel}
  - {id: iron-key, name: Iron Key}
  - {id: oil-flask, name: Oil Flask}
  - {id: clapper, name: Clapper}
  - {id: heron, name: Heron, codeword: true}     # knows how the withies are read
  - {id: selkie, name: Selkie, codeword: true}   # freed the seal
  - {id: tallow, name: Tallow, codeword: true}   # knows that the reeve leads the wreckers
  - {id: ember, name: Ember, codeword: true}     # freed the keeper
  - {id: snuff, name: Snuff, codeword: true}     # put out the false light
  - {id: wren, name: Wren, codeword: true}       # won over the boy

# What every box needs: hunters, tokens, common resources and the campaign.
# Values that the rulebook does not give are original stand-ins.

format: 1
id: monster-hunter-core
name: {en: Monster Hunter Core, fr: "Monster Hunter, base"}
game: monster-hunter
language: en
origin: stand-in
sets:
  - code: MHW:AF
    total: 632
    ranges:
      weapons: [1, 25, 49, 73]
      armour: [2-4, 26-28, 50-52, 74-76]
      attack-cards: [5-24, 29-48, 53-72, 77-96]
      damage-cards: 97-211
      elemental-cards: 212-221
      palicoes: 282-291

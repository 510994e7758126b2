# A whole box. Values that the rulebook does not give, and all of the stories, are original stand-ins.

format: 1
id: ancient-forest
name: {en: Ancient Forest, fr: Forêt ancienne}
game: monster-hunter
language: en
origin: stand-in
extends: [monster-hunter-core]
sets:
  - code: MHW:AF
    total: 632
    ranges:
      time-cards: 222-281
      armour: 292-375
      weapons: [376-384, 405-413, 430-438, 459-467]
      attack-cards: [385-404, 414-429, 439-458, 468-491]
      behaviours: 545-609
      physiologies: 610-624
      forge-references: 625-628

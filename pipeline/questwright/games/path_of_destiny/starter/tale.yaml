# A Tale of three Chapters. To try it: questwright play --quest the-salt-marsh
tales:
  - {id: the-salt-marsh, name: The Salt Marsh, start: low-tide}

tale-cards:
  # A card with two paths is a Chapter. Their Symbols are the Active ones.
  - id: low-tide
    name: Low Tide
    story: The causeway is clear for an hour. There are hoofprints on it, filled with ice.
    paths:
      - {symbol: exploration, prompt: Find another way over., goto: the-eel-catchers}
      - {symbol: fight, prompt: Follow the prints., goto: spoils}

  # A card with "next" leads straight on. "do" is its bonus.
  - id: spoils
    name: Spoils
    story: The rider had a map, and someone's breakfast.
    do: [leaders: [gain-experience: 2]]
    next: the-eel-catchers

  - id: the-eel-catchers
    name: The Eel Catchers
    story: Their huts stand on stilts, and they have drawn up the ladders.
    paths:
      - {symbol: diplomacy, prompt: Ask nicely., goto: the-beacon}
      - {symbol: magic, prompt: Do without ladders., goto: the-beacon}

  - id: the-beacon
    name: The Beacon
    story: One fire would warn the whole coast. The Hunt is camped around it.
    paths:
      - {symbol: fight, prompt: Charge., goto: first-light}
      - {symbol: magic, prompt: Light it from here., goto: first-light}

  # A card with neither is an ending.
  - id: first-light
    name: First Light
    story: You watch the next headland, and wait for an answering flame.

format: 1
id: glory-of-the-hunt
name: Glory of the Hunt
game: glory-of-the-hunt
language: en
origin: stand-in
credits: The tile counts are the rulebook's. Every character, card and tile layout is invented for this pack.
sets:
  - code: GH
    total: 95
    ranges: {hunters: 1-4, monsters: 5, items: 6-52, traps: 53-60, events: 61-65, tiles: 66-95}

# Four layouts on one small game. "questwright cards docs/gallery --png" prints them.
format: 1
id: gallery
name: Tidepool
game: custom
origin: stand-in
markup: markdown
sets:
  - code: TIDE

icons: {pearl: icons/pearl.svg, shell: icons/shell.svg, kelp: icons/kelp.svg, wave: icons/wave.svg}

layouts:
  creatures: layouts/creature.yaml
  voyages: layouts/voyage.yaml
  coins: layouts/coin.yaml
  tiles: layouts/tile.yaml

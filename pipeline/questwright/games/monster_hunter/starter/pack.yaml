# A pack is a folder of content. Every other YAML file in it lists records by kind.
format: 1
id: my-monster
name: My Monster
game: monster-hunter
language: en
origin: homebrew                  # printed on every sheet and card

# The core pack has the hunters, tokens and common resources. To use the time cards and
# the forge of a whole box, write [ancient-forest] here and delete time-cards.yaml.
extends: [monster-hunter-core]

sets:
  - code: HB                      # card numbers are unique within a set
    ranges: {behaviours: 1-13}

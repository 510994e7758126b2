format: 1
id: my-pack
name: My Pack
game: path-of-destiny
language: en
# The rules, the Main deck, the Generals and ten Heroes come from here.
# Write [naglfar] instead to add the ship and the co-operative mode.
extends: [wild-hunt]

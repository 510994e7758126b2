format: 1
id: my-campaign
name: My Campaign
game: gloomhaven
language: en
origin: stand-in # Printed on every sheet and card: say where the values come from.

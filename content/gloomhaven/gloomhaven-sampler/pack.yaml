format: 1
id: gloomhaven-sampler
name: The Drowned Bell
game: gloomhaven
language: en
origin: stand-in
credits: An original campaign for Gloomhaven's rules. Gloomhaven is by Isaac Childres and Cephalofair Games.

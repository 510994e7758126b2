# The rulebook names the kinds of space. How they are laid out on each track is assumed.
generals:
  - id: imlerith
    name: Imlerith
    colour: red
    track: [{experience: 2}, {dire: true}, {dire: true, points: 1}]
    banner: 1
  - id: eredin
    name: Eredin
    colour: green
    track: [{}, {experience: 2, dire: true}, {dire: true, points: 1}]
    banner: 1
  - id: nithral
    name: Nithral
    colour: blue
    track: [{experience: 2}, {dire: true}, {dire: true, points: 1}]
    banner: 1
  - id: caranthir
    name: Caranthir
    colour: yellow
    track: [{}, {experience: 2, dire: true}, {dire: true, points: 1}]
    banner: 1

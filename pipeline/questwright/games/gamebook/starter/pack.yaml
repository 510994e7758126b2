format: 1
id: my-gamebook       # The name of its output folder.
name: My Gamebook     # The title on the cover.
game: gamebook

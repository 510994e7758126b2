format: 1
id: cellar
name: The Cellar
game: gamebook

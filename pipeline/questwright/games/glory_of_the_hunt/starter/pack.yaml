# An expansion for Glory of the Hunt. Every other file here holds records: split them as you like.
format: 1
id: my-hunt
name: My Hunt
game: glory-of-the-hunt
language: en
origin: stand-in   # Printed on sheets and cards. Change it to your name.

# The basic set's Hunters, Monster, cards and tiles come with it.
# To change one of them, write a record with its id and "replaces: true".
extends: [glory-of-the-hunt]

sets:
  - code: NEW      # Card numbers are unique within a set.

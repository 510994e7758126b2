format: 1
id: the-silent-bell
name: The Silent Bell
game: gamebook
markup: markdown
credits: An original gamebook, written for Questwright.
allow:
  - {check: doomed-path, reason: "A reader who dawdles can be too late before the last of their Time is gone."}

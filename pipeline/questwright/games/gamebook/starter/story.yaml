# Try these, in this folder:
#   questwright play      read it in the terminal
#   questwright smoke     explore every path, and give the chance of winning
#   questwright render    make the book, and a map of it

counters:
  - {id: stamina, name: Stamina, start: 6, max: 6, at-zero: lose}
  - {id: skill, name: Skill, start: 7}

items:
  - {id: crowbar, name: Crowbar}
  - {id: magpie, name: Magpie, codeword: true}   # A codeword remembers something that happened.

adventures:
  - id: the-mill
    starts: [1]
    entries:
      - number: 1
        story: >-
          The miller has not been seen for three days, yet the sails still turn. The door of the mill is
          nailed shut.
        options:
          - prompt: Search the cart.
            once: true
            do: Turn to 2.
          - prompt: Lever the door open.
            if: You have the Crowbar.
            do: Turn to 4.
          - prompt: Ride a sail up to the window.
            do: "Roll 2d6 against your Skill: if you pass, turn to 5; if you fail, turn to 3."

      - number: 2
        story: Under the sacks lies a crowbar, and a note. *It is afraid of whistling,* it says.
        do: Gain the Crowbar and the codeword Magpie. Turn to 1.

      - number: 3
        story: The canvas tears, and the yard comes up to meet you.
        do: Lose 2 Stamina. Turn to 1.

      - number: 4
        story: Something made of flour and old sacks gets up from the millstone.
        options:
          - prompt: Whistle.
            if: You have the codeword Magpie.
            do: "Roll a die: on 1-2, lose 2 Stamina, then turn to 4; on 3-6, turn to 5."
          - prompt: Fight it.
            do: Fight the boggart (Skill 6, Stamina 4, damage 2). Turn to 5.

      - number: 5
        story: The miller is in the loft, sitting on the trapdoor. He is very glad to see you.
        do: You have won.

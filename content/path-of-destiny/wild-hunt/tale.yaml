tales:
  - {id: the-winter-road, name: The Winter Road, start: frost-at-midsummer}

tale-cards:
  - id: frost-at-midsummer
    name: Frost at Midsummer
    numbers: 1
    story: >-
      The barley is a week from harvest when the well at Alder Cross freezes solid. That night the dogs will
      not bark. Riders pass along the clouds, leaning from their saddles to look in at every window, and in
      the morning a girl's name is written in the rime on the mill door.
    next: the-company-gathers

  - id: the-company-gathers
    name: The Company Gathers
    numbers: 2
    story: >-
      Ciri reads her name and starts to saddle a horse, meaning to go alone. By noon she has given up arguing.
      Three days north stands a ring of stones where the wall between the worlds is thin enough to mend. The
      riders know of it too.
    next: the-last-ferry

  - id: the-last-ferry
    name: The Last Ferry
    numbers: 3
    story: >-
      Half the valley is waiting at the river with its carts and geese, and there is one ferry. Ice is already
      creeping out from the far bank. A horn sounds on the road behind you.
    paths:
      - symbol: fight
        prompt: Hold the landing until all are across.
        goto: blood-on-the-landing
      - symbol: exploration
        prompt: Draw the riders off into the marsh.
        goto: lost-among-the-reeds

  - id: blood-on-the-landing
    name: Blood on the Landing
    numbers: 4
    story: >-
      Eleven times the ferry goes over, and eleven times it comes back. When the rope is cut at last, the
      landing is a heap of splinters and black armour. The people you saved speak of a lord nearby who has
      high walls.
    do: [leaders: [gain-experience: 2]]
    next: the-gates-of-harrow-keep

  - id: lost-among-the-reeds
    name: Lost among the Reeds
    numbers: 5
    story: >-
      You leave a trail that a child could follow, and the riders follow it until their horses sink to the
      girth. By dusk you are as lost as they are. Then a bell tolls, somewhere under the water.
    do: [each-player: [draw: 1, discard: 1]]
    next: the-drowned-observatory

  - id: the-gates-of-harrow-keep
    name: The Gates of Harrow Keep
    numbers: 6
    story: >-
      The castellan has forty crossbows, a full granary and a letter that arrived in a hailstorm. It offers
      him an early spring in return for one guest. Under his chapel, a ward that no one has fed for a century
      is still faintly warm.
    paths:
      - symbol: diplomacy
        prompt: Make him a better offer.
        goto: the-castellans-word
      - symbol: magic
        prompt: Wake the ward, with or without his leave.
        goto: the-ward-wakes

  - id: the-drowned-observatory
    name: The Drowned Observatory
    numbers: 7
    story: >-
      An elven tower leans out of the mere, its great lens furred with moss. The last astronomer is still at
      her post, though she died before the first human ship made land. She is glad of company, and undecided
      whose.
    paths:
      - symbol: magic
        prompt: Turn the lens on the riders' sky.
        goto: a-crack-in-the-lens
      - symbol: diplomacy
        prompt: Hear her out, and plead your case.
        goto: the-astronomers-price

  - id: the-castellans-word
    name: The Castellan's Word
    numbers: 8
    story: >-
      He reads the letter once more and feeds it to the brazier. His garrison will march with you in the
      morning. All night, something outside the walls calls each soldier softly by name.
    do: [leaders: [gain-points: 1]]
    next: the-field-of-lanterns

  - id: the-ward-wakes
    name: The Ward Wakes
    numbers: 9
    story: >-
      The ward drinks every flame in the keep and throws the riders a mile down the valley. It also brings
      down the chapel floor. Where the altar stood, a stair leads north into the dark.
    do: [leaders: [choose-symbols: 1]]
    next: the-road-under-the-hill

  - id: a-crack-in-the-lens
    name: A Crack in the Lens
    numbers: 10
    story: >-
      For one breath you see their world: white orchards, and children skating over the roofs of a city. Then
      their navigator looks up and sees you. The lens splits, and the crack runs on across the sky.
    do: [advance: {spaces: 1}, each-hero: [gain-experience: 1]]
    next: the-torn-sky

  - id: the-astronomers-price
    name: The Astronomer's Price
    numbers: 11
    story: >-
      She asks only to be told how the last eight hundred years came out. It takes until dawn, and she does
      not enjoy it. Afterwards she writes a summons in the old form, which even a king must answer.
    do: [leaders: [gain-experience: 1, draw: 1]]
    next: a-truce-of-one-night

  - id: the-field-of-lanterns
    name: The Field of Lanterns
    numbers: 12
    story: >-
      The garrison forms up below the stones, a lantern on every pike so that no one will be lost in the snow.
      One by one the lights at the far end of the line go out. A sheep track climbs away to the left.
    paths:
      - symbol: fight
        prompt: Stand with the line.
        goto: the-line-at-dawn
      - symbol: exploration
        prompt: Take Ciri up the sheep track.
        goto: footprints-on-the-summit

  - id: the-road-under-the-hill
    name: The Road under the Hill
    numbers: 13
    story: >-
      The stair ends in a dwarven mine, directly below the stones. Their roots hang through the roof, humming.
      Claws are clicking in three of the four tunnels, and no one is sure about the fourth.
    paths:
      - symbol: exploration
        prompt: Find the shaft to the surface.
        goto: daylight
      - symbol: fight
        prompt: Meet the hounds at the crossing.
        goto: the-last-pit-prop

  - id: the-torn-sky
    name: The Torn Sky
    numbers: 14
    story: >-
      You reach the stones with the crack directly overhead and another world's snow pouring through it. The
      whole host is riding down the drift. Ciri sets her palm on the tallest stone and asks for a hundred
      heartbeats.
    paths:
      - symbol: magic
        prompt: Lend her your strength.
        goto: the-seam
      - symbol: fight
        prompt: Buy her the time.
        goto: a-hundred-heartbeats

  - id: a-truce-of-one-night
    name: A Truce of One Night
    numbers: 15
    story: >-
      Eredin comes to the stones on foot, with his helm under his arm. Until moonset no blade may be drawn. He
      speaks well of his dying people, and while he speaks his navigator paces out the ring.
    paths:
      - symbol: diplomacy
        prompt: Bargain for two worlds.
        goto: terms
      - symbol: exploration
        prompt: Seek a third among the stones.
        goto: the-empty-world

  - id: the-line-at-dawn
    name: The Line at Dawn
    numbers: 16
    story: >-
      Nine lanterns are burning when the sun comes up. If the Heroes have won, Ciri is holding one of them,
      and the hoofprints all lead away. If not, hers stands alone in the snow, still warm.

  - id: footprints-on-the-summit
    name: Footprints on the Summit
    numbers: 17
    story: >-
      The battle is a murmur far below when you come to the ring. If the Heroes have won, the door is shut
      before the riders learn that they have fought for nothing. If not, their king is there already, sitting
      on a stone.

  - id: daylight
    name: Daylight
    numbers: 18
    story: >-
      You climb out among the stones with bleeding hands. If the Heroes have won, it is raining, warm and
      ordinary, and Ciri laughs until she has to sit down. If not, you haul up the last rope and find it
      neatly cut.

  - id: the-last-pit-prop
    name: The Last Pit Prop
    numbers: 19
    story: >-
      One blow brings down the roof, and the ring of stones with it. If the Heroes have won, that door will
      never open again, and you dig out singing. If not, it has closed behind the riders and their prize.

  - id: the-seam
    name: The Seam
    numbers: 20
    story: >-
      The sky draws shut, leaving a pale scar that sailors will one day steer by. If the Heroes have won, Ciri
      points it out to children and claims to know nothing about it. If not, she sewed it from the other side.

  - id: a-hundred-heartbeats
    name: A Hundred Heartbeats
    numbers: 21
    story: >-
      You count them aloud, back to back, in the gap between two stones. If the Heroes have won, the last
      finds you swinging at snowflakes. If not, you will wake all your lives at ninety-nine.

  - id: terms
    name: Terms
    numbers: 22
    story: >-
      The treaty is cut into the tallest stone, in both tongues. If the Heroes have won, the elves may come,
      unarmed and a few each winter, and must knock. If not, it is very short, and Ciri signs it to save your
      lives.

  - id: the-empty-world
    name: The Empty World
    numbers: 23
    story: >-
      Between two fallen stones lies a green shore where no one has ever walked. If the Heroes have won, the
      Hunt leads its people there and Ciri shuts the way behind them. If not, they take the shore, and the
      girl as well, in case it should snow.

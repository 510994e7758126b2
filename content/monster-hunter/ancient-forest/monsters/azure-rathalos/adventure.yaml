adventures:
  - id: azure-rathalos
    entries:
      - number: 1
        title: Assigned Starting Point
        on-start: [gain-potions: 2]
        story: >-
          Nobody has seen it. What they have seen is a piece of clear sky that set fire to the
          signal tower. The guild’s artist has handed in a blue sheet of paper.
        options:
          - prompt: Climb what is left of the tower.
            do: [discard-time: 1, gain-tracks: 1, goto: 6]
          - prompt: Talk to the signaller.
            do: [discard-time: 1, goto: 7]

      - number: 2
        title: Investigation 1 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          The red wyvern has left its own nest and is sulking on a sea stack. Something has turned
          it out, and there is only one thing that could.
        options:
          - prompt: Look over the battlefield.
            do: [discard-time: 1, gain-tracks: 1, goto: 8]
          - prompt: Watch which way the loser will not look.
            do: [discard-time: 1, gain-tracks: 1, goto: 9]

      - number: 3
        title: Investigation 2 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          A fisher brings in a scale that fell into her boat, a mile from shore, out of an empty
          sky. It was still too hot to hold.
        options:
          - prompt: Have her row you to the spot.
            do: [discard-time: 2, gain: {azure-rathalos-scale: 1}, goto: 9]
          - prompt: Work out the wind, and search the cliffs.
            do: [discard-time: 1, gain-tracks: 1, goto: 10]

      - number: 4
        title: Investigation 3 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The weather kites are coming down one after another with their strings burnt through, in
          order, from south to north.
        options:
          - prompt: Run for the last kite.
            do: [discard-time: 1, gain-tracks: 1, goto: 11]
          - prompt: Collect the fallen ones.
            do: [discard-time: 1, gain: {wingdrake-hide: 1}, goto: 7]

      - number: 5
        title: Investigation 4 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          It is overcast for once, and against the grey you can see it perfectly. It is a very long
          way off, and then it is not.
        options:
          - prompt: Dive for the ditch.
            do: [discard-time: 1, gain-tracks: 1, goto: 10]
          - prompt: Stand, and get a good look.
            do: [damage-hunter: 2, gain-tracks: 2, goto: 6]

      - number: 6
        story: >-
          The top of the tower is still warm. Three other burnt places are in sight, and they lie on
          a curve, like the skips of a stone.
        options:
          - prompt: Carry the curve on, and go there.
            do: [discard-time: 1, gain-tracks: 1, goto: 12]
          - prompt: Go to the nearest, to be sure.
            do: [discard-time: 1, try-tracks: 2, goto: 11]

      - number: 7
        story: >-
          The signaller has no eyebrows. He was flashing the noon message with the big mirror, he
          says, and something answered.
        options:
          - prompt: Borrow the mirror.
            do: [discard-time: 1, shuffle-in: downwind, goto: 12]
          - prompt: Ask which way the answer came from.
            do: [discard-time: 1, gain-tracks: 1, goto: 13]

      - number: 8
        story: >-
          A quarter mile of forest has been flattened. Red scales lie all over it. You search for
          some time before you find a blue one.
        options:
          - prompt: Keep searching.
            do:
              - discard-time: 2
              - each-hunter:
                  - roll: {1-4: [gain: {rathalos-scale: 1}], 5-6: [gain: {azure-rathalos-scale: 1}]}
              - goto: 13
          - prompt: Follow the clipped treetops.
            do: [discard-time: 1, gain-tracks: 1, goto: 14]

      - number: 9
        story: >-
          Off the point, warm air rises from the black rocks, and the gulls go up it in a spiral. At
          the top of the spiral there is a gap with no gulls in it.
        options:
          - prompt: Watch the gap until it moves.
            do: [discard-time: 2, gain-tracks: 2, goto: 14]
          - prompt: Search the rocks below.
            do: [discard-time: 1, gain: {coral-crystal: 1}, goto: 10]

      - number: 10
        story: >-
          A goat path crosses the face of the cliff. Halfway along it, the rock has been melted to
          glass, and there is no more goat path for a while.
        options:
          - prompt: Jump.
            do:
              - roll: {1-2: [damage-hunter: 3, discard-time: 1], 3-6: [gain-tracks: 1]}
              - goto: 15
          - prompt: Cut steps.
            do: [discard-time: 2, gain: {firecell-stone: 1}, goto: 15]

      - number: 11
        story: >-
          You arrive in time to see the fire start. There is a hiss, a line drawn across the
          clearing, and a wind that knocks you over afterwards.
        options:
          - prompt: Put the fire out.
            do: [discard-time: 2, shuffle-in: hidden-cache, goto: 16]
          - prompt: Follow the line.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: smoke-on-the-wind, goto: 14]

      - number: 12
        story: >-
          On a bald hilltop there is nothing to do but make yourselves interesting. You polish every
          buckle that you have.
        options:
          - prompt: Flash them at the sky.
            do:
              - discard-time: 1
              - roll: {1-3: [discard-time: 1, goto: 16], 4-6: [gain-tracks: 2, goto: 17]}
          - prompt: Your blue armour should be insult enough.
            if: {wears: azure-rathalos}
            do: [gain-tracks: 3, discard-time: 1, goto: 17]

      - number: 13
        story: >-
          A flock of wingdrakes is walking through the forest, in single file, looking ashamed. They
          will not take off while it is overhead.
        options:
          - prompt: Follow until they dare to fly, and turn back from there.
            do: [discard-time: 2, gain-tracks: 2, sift-tracks: true, goto: 16]
          - prompt: Go the way that they came from.
            do: [discard-time: 1, gain-tracks: 1, goto: 15]

      - number: 14
        story: >-
          It drinks on the wing. Down the whole length of the lake runs a single ripple, just now
          reaching both shores.
        options:
          - prompt: Go round to the end where it pulled up.
            do: [discard-time: 1, gain-tracks: 1, goto: 18]
          - prompt: Dive where it dipped.
            do: [discard-time: 2, gain: {dragonvein-crystal: 1}, heal-hunter: 1, goto: 17]

      - number: 15
        story: >-
          A ledge holds what is left of its meals. It eats only the best cut of each, and the rest
          has drawn a crowd.
        options:
          - prompt: Fight the crowd for the bones.
            do:
              - discard-time: 1
              - damage-hunter: 1
              - gain: {monster-hardbone: 1}
              - shuffle-in: scavengers
              - goto: 18
          - prompt: Find the freshest.
            do: [discard-time: 1, gain-tracks: 1, goto: 19]

      - number: 16
        story: >-
          An old balloonist lives here, in a basket, on the ground. He knows the roads of the air as
          you know the paths, and he misses them.
        options:
          - prompt: Have him draw you the winds.
            do: [discard-time: 2, shuffle-in: known-ground, gain-tracks: 1, goto: 19]
          - prompt: Tell him how you beat the red one.
            if: {completed: rathalos-assigned}
            do: [discard-time: 1, gain-tracks: 2, gain-potions: 1, goto: 19]

      - number: 17
        story: >-
          It makes a pass to look at you, so low that you could count its teeth. A piece of its
          armour clips a rock and spins away.
        options:
          - prompt: Find the piece.
            do: [discard-time: 2, gain: {azure-rathalos-carapace: 1}, goto: 20]
          - prompt: Keep your eyes on it, whatever happens.
            do: [discard-time: 1, gain-tracks: 1, goto: 20]

      - number: 18
        story: >-
          Two pillars of rock stand a wingspan apart. Both are scraped blue on the inner side. It
          flies between them for fun.
        options:
          - prompt: Sling a net across.
            do: [discard-time: 2, shuffle-in: tripline, goto: 21]
          - prompt: Climb up to the scrapes.
            do: [discard-time: 1, gain: {azure-rathalos-wing: 1}, shuffle-in: leaden-legs, goto: 20]

      - number: 19
        story: >-
          The sun is going down, and a blue wyvern shows up well against a red sky. You see it turn
          for home.
        options:
          - prompt: March through the dusk.
            do: [discard-time: 1, gain-tracks: 1, goto: 21]
          - prompt: Camp, and come on it at dawn.
            do: [discard-time: 2, heal-hunter: all, shuffle-in: well-fed, goto: 22]

      - number: 20
        story: >-
          It has to land some time. There are three peaks that might suit it, and you have legs
          enough for one.
        options:
          - prompt: The signs all agree.
            if: {tracks: {min: 5}}
            do: [discard-time: 1, goto: 25]
          - prompt: Pick the highest.
            do:
              - discard-time: 1
              - roll: {1-3: [discard-time: 1, goto: 21], 4-6: [goto: 22]}

      - number: 21
        story: >-
          The eyrie is a shelf of bare stone with a drop on three sides. There is no nest, nor
          anything soft. It is hardly ever here.
        options:
          - prompt: Wait behind the only boulder.
            do: [discard-time: 1, gain-tracks: 1, goto: 24]
          - prompt: Light a fire on its doorstep.
            do: [goto: 23]

      - number: 22
        story: >-
          Frost has formed on everything up here, except for one long patch of rock. You put your
          hand on it, and it is as warm as a loaf.
        options:
          - prompt: It will be back. Get ready.
            do: [discard-time: 1, gain-tracks: 1, goto: 24]
          - prompt: It cannot be far. Look over the edge.
            do: [goto: 23]

      - number: 23
        story: >-
          It rises past the edge of the cliff without a wingbeat, level with your faces, and hangs
          there on the wind.
        do: [hunt: true]

      - number: 24
        story: >-
          A star goes out, and then the one beside it. You have about as long as it takes to stand
          up.
        do: [hunt: true]

      - number: 25
        story: >-
          You have found the one place where it sleeps, and it is sleeping. On the ground it looks
          almost small.
        do: [afflict-monster: sleep, damage-monster: 3, hunt: true]

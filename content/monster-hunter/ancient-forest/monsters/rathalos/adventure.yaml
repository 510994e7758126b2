adventures:
  - id: rathalos
    entries:
      - number: 1
        title: Assigned Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The commander does not unroll a map. He takes you outside and points up, to where the
          great tree goes into the clouds. A speck is circling there. It has started taking the
          supply balloons.
        options:
          - prompt: Begin at the roots.
            do: [discard-time: 1, goto: 6]
          - prompt: Find the last balloon.
            do: [discard-time: 1, gain-tracks: 1, goto: 7]

      - number: 2
        title: Investigation 1 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          A shadow crosses the camp at noon, and every animal in the pens lies down. It is the third
          day running, and each day the shadow is bigger.
        options:
          - prompt: Note its heading, and follow.
            do: [discard-time: 1, gain-tracks: 1, goto: 8]
          - prompt: Stake out a lure.
            do: [discard-time: 2, gain-tracks: 2, goto: 9]

      - number: 3
        title: Investigation 2 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          A botanist wants her notebook back. She dropped it near the top of the tree, at about the
          time that her hat caught fire.
        options:
          - prompt: Take her route up.
            do: [discard-time: 1, goto: 10]
          - prompt: Look at the hat.
            do: [discard-time: 1, gain-tracks: 1, gain: {firecell-stone: 1}, goto: 6]

      - number: 4
        title: Investigation 3 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          It has rained ash on the lagoon. Far above, the wyvern is burning off the branches that
          spoil its view.
        options:
          - prompt: Row across to the foot of the tree.
            do: [discard-time: 1, gain: {coral-crystal: 1}, goto: 6]
          - prompt: Wait for a branch to fall, and examine it.
            do: [discard-time: 1, gain-tracks: 1, goto: 11]

      - number: 5
        title: Investigation 4 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The wingdrakes refuse to fly. They hang from their perches with their heads under their
          wings, all but one, which is too old to care.
        options:
          - prompt: Take the old one.
            do:
              - roll: {1-2: [discard-time: 2, goto: 8], 3-6: [gain-tracks: 1, goto: 12]}
          - {prompt: Walk., do: [discard-time: 1, gain-tracks: 1, goto: 7]}

      - number: 6
        story: >-
          The roots are as tall as houses, with streets between them. Bones lie everywhere, all
          broken in the same way, by the same long drop.
        options:
          - prompt: Take the soundest.
            do:
              - discard-time: 1
              - each-hunter:
                  - roll: {1-3: [gain: {monster-hardbone: 1}], 4-6: [gain: {monster-keenbone: 1}]}
              - goto: 11
          - prompt: Look straight up from the biggest heap.
            do: [discard-time: 1, gain-tracks: 1, goto: 10]

      - number: 7
        story: >-
          The balloon is draped over half an acre of treetops. Its basket has been opened like a
          nut, and the talon holes are ringed with purple.
        options:
          - prompt: Go through the cargo.
            do: [discard-time: 1, gain-potions: 1, goto: 13]
          - prompt: Take a scraping of the venom.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: scholars-notes, goto: 11]

      - number: 8
        story: >-
          In a meadow there is one round scorch mark, and in the middle of it, four hoofprints. No
          prints lead away.
        options:
          - prompt: Follow the drips.
            do: [discard-time: 1, gain-tracks: 1, goto: 13]
          - prompt: Search the burnt grass.
            do: [discard-time: 1, gain: {rathalos-scale: 1}, goto: 9]

      - number: 9
        story: >-
          You lie under cut branches until your legs go numb. When it comes, it is over in a breath:
          a wind, a thump, and a shape labouring upward with its load.
        options:
          - prompt: Watch where it enters the canopy.
            do: [discard-time: 1, gain-tracks: 2, goto: 12]
          - prompt: Loose a shot at it.
            do: [damage-monster: 3, damage-hunter: 2, goto: 13]

      - number: 10
        story: >-
          A stair of shelf fungus winds up the trunk. Each step bears your weight for about as long
          as it takes to find the next.
        options:
          - prompt: Go fast.
            do:
              - roll:
                  1-2: [damage-hunter: 2, discard-time: 1, goto: 11]
                  3-6: [gain-tracks: 1, goto: 14]
          - prompt: Rope together.
            do: [discard-time: 2, goto: 14]

      - number: 11
        story: >-
          A waterfall comes down through the inside of the tree, and a ladder of vines goes up
          behind it. It is a wet, dark, safe way to climb.
        options:
          - prompt: Climb without stopping.
            do: [discard-time: 1, shuffle-in: leaden-legs, goto: 15]
          - prompt: Rest on the ledges, and look about.
            do: [discard-time: 2, gain: {dragonvein-crystal: 1}, gain-tracks: 1, goto: 15]

      - number: 12
        story: >-
          You are on a branch as broad as a road, with furrows ploughed along it where something
          lands every day. The end of it is open sky.
        options:
          - prompt: Pace out the furrows.
            do: [discard-time: 1, gain-tracks: 2, reveal-tracks: 1, goto: 16]
          - prompt: Get under cover.
            do: [discard-time: 1, goto: 15]

      - number: 13
        story: >-
          A green wyvern is dragging a carcass towards the tree. She is its mate, and she has seen
          you, and she is deciding whether to put it down.
        options:
          - prompt: Back off, slowly, a long way.
            do: [discard-time: 2, goto: 14]
          - prompt: Leave her a gift.
            if: {potions: {min: 1}}
            do: [discard-potions: 1, gain-tracks: 2, goto: 16]
          - prompt: Stand your ground.
            do: [damage-hunter: 3, gain-tracks: 1, gain: {rathalos-scale: 1}, goto: 16]

      - number: 14
        story: >-
          The tree cats have a village in a knothole, with a fire brigade. Their chief shows you a
          tally of the wyvern’s comings and goings that covers three walls.
        options:
          - prompt: Study the tally.
            do: [discard-time: 1, try-tracks: 3, goto: 17]
          - prompt: Ask for a volunteer.
            do: [discard-time: 1, borrow-palico: one, goto: 18]

      - number: 15
        story: >-
          Rainwater has gathered in a fork, behind a dam of sticks and clay. It is a good-sized
          lake, and it hangs directly over the way to the nest.
        options:
          - prompt: Loosen the dam, for later.
            do: [discard-time: 2, shuffle-in: tripline, goto: 18]
          - prompt: Swim across.
            do: [discard-time: 1, heal-hunter: 2, goto: 17]

      - number: 16
        story: >-
          Here it has scraped off an old plate of shell against a snag. The new one underneath will
          still be soft.
        options:
          - prompt: Take the old plate.
            do: [discard-time: 2, gain: {rathalos-shell: 1}, goto: 19]
          - prompt: Note which side it came from.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: downwind, goto: 19]

      - number: 17
        story: >-
          The botanist’s notebook is lying open on a tuft of moss. The last entry reads, “Warmer up
          here than expected.”
        options:
          - prompt: Read back a few pages.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: clean-kill, goto: 20]
          - prompt: Pocket it, and press on.
            do: [discard-time: 1, goto: 19]

      - number: 18
        story: >-
          The branches thin, and the wind gets at you. Smoke is blowing down from above in long
          rags.
        options:
          - prompt: Climb through the smoke, where you cannot be seen.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: smoke-on-the-wind, goto: 21]
          - prompt: Work round to the windward side.
            do: [discard-time: 2, goto: 20]

      - number: 19
        story: A strip of wing leather flaps from a thorn, far out over nothing.
        options:
          - prompt: Send the lightest of you along the twig.
            do:
              - discard-time: 1
              - roll: {1-2: [damage-hunter: 2], 3-6: [gain: {rathalos-webbing: 1}]}
              - goto: 21
          - prompt: It can stay there.
            do: [gain-tracks: 1, discard-time: 1, goto: 21]

      - number: 20
        story: >-
          An anjanath has climbed higher than an anjanath should, after the smell of eggs. It is
          stuck, and furious, and has not noticed you.
        options:
          - prompt: Clear it a way up.
            do: [discard-time: 2, shuffle-in: rival-predator, goto: 22]
          - prompt: Slip past.
            do: [discard-time: 1, gain-tracks: 1, goto: 22]

      - number: 21
        story: >-
          The nest is a crater of whole trees, woven together. It is empty. From the rim you can see
          the sea, the camp, and a speck that is getting larger.
        options:
          - prompt: You know which side it lands on.
            if: {tracks: {min: 5}}
            do: [goto: 25]
          - prompt: Search the nest while there is time.
            do: [discard-time: 1, gain: {rathalos-tail: 1}, damage-hunter: 1, goto: 23]
          - prompt: Spread out along the rim.
            do: [discard-time: 1, gain-tracks: 1, goto: 24]

      - number: 22
        story: >-
          The last stretch is a bare spar of dead wood, burnt black. There is no cover on it at all.
        options:
          - prompt: Wait for a cloud.
            do: [discard-time: 2, gain-tracks: 1, goto: 21]
          - prompt: Run for it.
            do: [goto: 23]

      - number: 23
        story: >-
          The light goes orange. You throw yourselves flat, and when you look up again it is
          standing between you and the way down.
        do: [damage-hunter: 1, hunt: true]

      - number: 24
        story: >-
          It circles the crown once, to let you understand whose it is. Then it folds its wings.
        do: [hunt: true]

      - number: 25
        story: >-
          It comes in low and tired, exactly where you thought that it would, and you are underneath
          with your blades up.
        do: [damage-monster: 4, hunt: true]

adventures:
  - id: great-jagras
    entries:
      - number: 1
        title: Assigned Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The supply sledge lies on its side at the forest’s edge. Every sack of dried fish is gone,
          and so is one of the runners. A groove as wide as a rowing boat leads into the ferns.
        options:
          - prompt: Follow the groove.
            do: [discard-time: 1, gain-tracks: 1, goto: 6]
          - prompt: Ask the driver what she saw.
            do: [discard-time: 1, goto: 7]

      - number: 2
        title: Investigation 1 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          A herder meets you at the ford and counts her animals aloud, twice. Both times she comes
          up one short. She would like you to know that it was her favourite.
        options:
          - prompt: Search the far bank.
            do: [discard-time: 1, gain-tracks: 1, goto: 8]
          - prompt: Walk back along the herd’s route.
            do: [discard-time: 1, gain: {quality-bone: 1}, goto: 9]

      - number: 3
        title: Investigation 2 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          It rained all night, and the forest has been wiped like a slate. Your scoutflies huddle in
          their cage until a sour smell drifts down from the hill.
        options:
          - prompt: Climb towards the smell.
            do: [discard-time: 1, gain-tracks: 1, goto: 10]
          - prompt: Keep to the stream, where mud takes a print.
            do: [discard-time: 1, goto: 8]

      - number: 4
        title: Investigation 3 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The miners will not go back to work. Something has been sleeping in their upper gallery,
          and it has not been wiping its feet.
        options:
          - prompt: Take a lamp and look.
            do: [discard-time: 1, goto: 11]
          - prompt: Circle the spoil heap for its way out.
            do: [discard-time: 1, gain-tracks: 1, goto: 12]

      - number: 5
        title: Investigation 4 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          You wake to find the camp’s cooking pot forty paces from the fire, licked bright. Whoever
          had the watch is studying the ground with great attention.
        options:
          - prompt: Start from the pot.
            do: [discard-time: 1, gain-tracks: 1, goto: 9]
          - prompt: Cut across to the old wallow, and get ahead of it.
            do: [discard-time: 2, gain-tracks: 1, goto: 13]

      - number: 6
        story: >-
          The groove runs straight through a thorn brake, which has had the worst of the meeting.
          Tufts of coarse yellow hair hang at the height of your shoulder.
        options:
          - prompt: Push through after it.
            do: [damage-hunter: 1, gain-tracks: 1, goto: 12]
          - prompt: Go round by the rocks.
            do: [discard-time: 1, gain: {carbalite-ore: 1}, goto: 10]

      - number: 7
        story: >-
          The driver is up a tree and comfortable there. She says that it went in thin and came out
          fat, and that fat ones always make for water. She drops you a flask.
        options:
          - prompt: Head for the stream.
            do: [gain-potions: 1, discard-time: 1, goto: 8]
          - prompt: Thank her, and trust your own eyes.
            do: [gain-tracks: 1, goto: 6]

      - number: 8
        story: >-
          The stream spreads over flat stones. On one of them a wet footprint is shrinking in the
          sun, and beside it something glints under the water.
        options:
          - prompt: Hurry, before the print dries.
            do: [discard-time: 1, gain-tracks: 1, goto: 13]
          - prompt: Fish out whatever is glinting.
            do:
              - discard-time: 1
              - each-hunter:
                  - roll:
                      1-3: [gain: {machalite-ore: 1}]
                      4-5: [gain: {carbalite-ore: 1}]
                      6: [gain: {coral-crystal: 1}]
              - goto: 14

      - number: 9
        story: >-
          Five small jagras are quarrelling over a heap of bones that something larger has coughed
          up. They stop and look at you with one expression.
        options:
          - prompt: Drive them off, and pick through the heap.
            do:
              - discard-time: 1
              - gain: {monster-bone-small: 1}
              - shuffle-in: pack-returns
              - goto: 14
          - prompt: Wait, and see where they run home to.
            do: [discard-time: 2, gain-tracks: 2, goto: 15]

      - number: 10
        story: >-
          From the top of the knoll the treetops lie below you like moss. A line of startled birds
          goes up, one flock after another, marking a slow walk westward.
        options:
          - prompt: Take a bearing and go straight down.
            do: [discard-time: 1, gain-tracks: 1, goto: 15]
          - prompt: Sketch the ground first.
            do: [discard-time: 1, shuffle-in: known-ground, goto: 16]

      - number: 11
        story: >-
          The gallery stinks of old meals. In rubbing its back along the wall, the beast has
          uncovered a better seam than the miners ever found.
        options:
          - prompt: Borrow a pick.
            do: [discard-time: 2, gain: {machalite-ore: 1}, gain: {carbalite-ore: 1}, goto: 12]
          - prompt: Follow the scrapes to the other opening.
            do: [discard-time: 1, gain-tracks: 1, goto: 16]

      - number: 12
        story: >-
          Two trails cross here, one deep and one shallow. It is the same animal before dinner and
          after, but you cannot tell which way it was going either time.
        options:
          - prompt: Take the deep one.
            do: [discard-time: 1, try-tracks: 2, goto: 17]
          - prompt: Take the shallow one.
            do: [discard-time: 1, gain-tracks: 1, goto: 14]

      - number: 13
        story: >-
          The wallow is a bowl of grey mud, still slowly filling in. The shape pressed into it is a
          good deal bigger than the one in the field guide.
        options:
          - prompt: Measure it properly.
            do: [discard-time: 1, gain-tracks: 1, reveal-tracks: 2, goto: 18]
          - prompt: Roll in it, to hide your scent.
            do: [discard-time: 1, shuffle-in: downwind, goto: 17]

      - number: 14
        story: >-
          A scholar sits on a stump, weighing droppings. He has been hoping for company, and has a
          great deal to say about the stomach.
        options:
          - prompt: Hear him out.
            do: [discard-time: 2, shuffle-in: scholars-notes, gain-tracks: 1, goto: 18]
          - prompt: Offer him a sample for his collection.
            if: {has: {great-jagras-hide: 1}}
            do: [pay: {great-jagras-hide: 1}, gain-potions: 1, gain-tracks: 2, goto: 19]
          - prompt: Point behind him, and leave.
            do: [discard-time: 1, goto: 19]

      - number: 15
        story: >-
          A fallen trunk bridges a gully. The beast went over it, which is why there is now a long
          crack down the middle.
        options:
          - prompt: Cross quickly.
            do:
              - roll:
                  1-2: [damage-hunter: 2, discard-time: 1, goto: 20]
                  3-6: [gain-tracks: 1, goto: 21]
          - prompt: Climb down and up again.
            do: [discard-time: 2, gain: {ancient-bone: 1}, goto: 21]

      - number: 16
        story: >-
          Bees are pouring from a hollow oak that has been shouldered open. Most of the comb is
          still there; the visitor was after the grubs.
        options:
          - prompt: Boil some up with herbs.
            do: [discard-time: 2, gain-potions: 1, goto: 19]
          - prompt: Follow the drips.
            do: [discard-time: 1, gain-tracks: 1, goto: 21]

      - number: 17
        story: >-
          The trail ends at a wall of hanging creeper. From behind it comes a noise like a boot
          being pulled out of a bog, over and over.
        options:
          - prompt: Part the leaves.
            do: [discard-time: 1, goto: 22]
          - prompt: Find a way round to the other side.
            do: [discard-time: 1, gain-tracks: 1, goto: 18]

      - number: 18
        story: >-
          Here it has scratched itself against a boulder, and left a hand’s depth of loose hide at
          the foot. The scoutflies settle on it and will not be shaken off.
        options:
          - prompt: Cut away what is usable.
            do: [discard-time: 1, gain: {great-jagras-hide: 1}, goto: 23]
          - prompt: Let the flies drink their fill.
            do: [discard-time: 1, gain-tracks: 2, goto: 23]

      - number: 19
        story: >-
          A thin cat in a saucepan helmet is sitting in the path. It points firmly to the left, and
          then at your rations.
        options:
          - prompt: Pay the guide.
            do: [discard-time: 1, shuffle-in: stray-cat, gain-tracks: 1, goto: 23]
          - prompt: Go right, on principle.
            do: [discard-time: 1, goto: 20]

      - number: 20
        story: >-
          The gully floor is a midden of everything that ever fell off the bridge. There is no sign
          that your quarry came down here, and no quick way up.
        options:
          - prompt: Make the best of it.
            do:
              - discard-time: 1
              - each-hunter:
                  - roll:
                      1-2: [gain: {monster-bone-small: 1}]
                      3-4: [gain: {quality-bone: 1}]
                      5-6: [gain: {ancient-bone: 1}]
              - goto: 24
          - prompt: Start climbing.
            do: [discard-time: 1, goto: 21]

      - number: 21
        story: A grazing herd stands with every head turned the same way. None of them is chewing.
        options:
          - prompt: Go where they are looking.
            do: [discard-time: 1, gain-tracks: 1, goto: 24]
          - prompt: Wait for it to come to them.
            do: [discard-time: 2, shuffle-in: well-fed, gain-tracks: 2, goto: 26]

      - number: 22
        story: >-
          It is only the pack’s nursery, and the noise is a dozen hatchlings eating. Their provider
          has just left; the mud at the back door is still oozing.
        options:
          - prompt: Tiptoe through.
            do:
              - roll: {1-2: [damage-hunter: 1, shuffle-in: pack-returns], 3-6: [gain-tracks: 2]}
              - discard-time: 1
              - goto: 24
          - prompt: Back away, and pick up the trail outside.
            do: [discard-time: 1, goto: 23]

      - number: 23
        story: >-
          The prints are close together now, and the belly drags between them. It is looking for
          somewhere to lie down.
        options:
          - prompt: You know its habits. Go straight to the den.
            if: {tracks: {min: 4}}
            do: [goto: 27]
          - prompt: Keep your nose to the ground.
            do: [discard-time: 1, gain-tracks: 1, goto: 25]

      - number: 24
        story: >-
          A narrow cutting leads to the only sunny clearing for a mile. Anything heavy that comes
          this way will have to brush both walls.
        options:
          - prompt: String a line across it, and wait.
            do: [discard-time: 2, shuffle-in: tripline, goto: 26]
          - prompt: Go through.
            do: [discard-time: 1, goto: 25]

      - number: 25
        story: >-
          You hear it before you see it: a long, contented belch. Then the ferns part, and it turns
          out to have room for a little more.
        do: [hunt: true]

      - number: 26
        story: >-
          The ground begins to tick under your knees. It comes round the bend at a waddle, sees you,
          and lowers its chin to the earth.
        do: [hunt: true]

      - number: 27
        story: >-
          It is asleep across the mouth of its den, with its feet in the air. You have time for one
          good blow before it finds out which way is up.
        do: [damage-monster: 3, hunt: true]

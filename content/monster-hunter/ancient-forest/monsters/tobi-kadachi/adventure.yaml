adventures:
  - id: tobi-kadachi
    entries:
      - number: 1
        title: Assigned Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The lookout on the rope walk has been found hanging by his belt, unhurt, with all his hair
          on end. He saw something white go by overhead, and then he could not feel his hands.
        options:
          - prompt: Climb to where he fell from.
            do: [discard-time: 1, gain-tracks: 1, goto: 6]
          - prompt: Search the ground beneath.
            do: [discard-time: 1, goto: 7]

      - number: 2
        title: Investigation 1 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          Every compass in camp is pointing at a different tree. The surveyor has laid them in a row
          and is taking it personally.
        options:
          - prompt: Follow the one that is twitching.
            do: [discard-time: 1, gain-tracks: 1, goto: 8]
          - prompt: Ask her where the trouble began.
            do: [discard-time: 1, gain: {machalite-ore: 1}, goto: 9]

      - number: 3
        title: Investigation 2 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          At dusk a thread of blue light runs up a distant trunk, leaps a gap, and goes out. There
          is not a cloud in the sky.
        options:
          - prompt: Set off now, while you can see it.
            do: [discard-time: 1, gain-tracks: 1, goto: 10]
          - prompt: Mark the tree, and go at first light.
            do: [discard-time: 2, gain-potions: 1, goto: 8]

      - number: 4
        title: Investigation 3 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The egg collectors have come back with empty baskets for the third day. Each nest that
          they reach is warm, and each shell has been neatly sipped.
        options:
          - prompt: Get to the next nest first.
            do: [discard-time: 1, goto: 11]
          - prompt: Look at the last one.
            do: [discard-time: 1, gain-tracks: 1, goto: 6]

      - number: 5
        title: Investigation 4 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          Your own tent pole is scored with four fresh lines. It has been sharpening its claws a
          hand’s breadth from your head.
        options:
          - prompt: Go after it, half dressed.
            do: [gain-tracks: 1, damage-hunter: 1, goto: 9]
          - prompt: Pack properly.
            do: [discard-time: 1, gain: {wingdrake-hide: 1}, goto: 7]

      - number: 6
        story: >-
          The bark up here is rubbed as smooth as a banister. When you touch it, a spark bites your
          finger.
        options:
          - prompt: Edge along the bough.
            do: [discard-time: 1, gain-tracks: 1, goto: 12]
          - prompt: Swing across to the next tree.
            do:
              - roll:
                  1-2: [damage-hunter: 2, discard-time: 1, goto: 7]
                  3-6: [gain-tracks: 2, goto: 13]

      - number: 7
        story: >-
          The forest floor has nothing to say: the creature hardly uses it. But things that it drops
          end up here, and the ants are carrying one of them away.
        options:
          - prompt: Rob the ants.
            do: [discard-time: 1, gain: {tobi-kadachi-scale: 1}, goto: 14]
          - prompt: Follow their column back.
            do: [discard-time: 1, gain-tracks: 1, goto: 12]

      - number: 8
        story: >-
          Lightning struck this tree years ago, and left it hollow. The inside is lined with pale
          fur, all standing straight out from the walls.
        options:
          - prompt: Gather a sackful.
            do: [discard-time: 1, gain: {tobi-kadachi-pelt: 1}, damage-hunter: 1, goto: 14]
          - prompt: Climb the chimney.
            do: [discard-time: 1, gain-tracks: 1, goto: 13]

      - number: 9
        story: >-
          A seam of ore crosses the hillside, and the rock along it is polished. It comes here to
          rub, and goes away humming.
        options:
          - prompt: Break off a few pieces.
            do:
              - discard-time: 2
              - each-hunter:
                  - roll: {1-3: [gain: {dragonite-ore: 1}], 4-6: [gain: {machalite-ore: 1}]}
              - goto: 15
          - prompt: See which way the fur is brushed.
            do: [discard-time: 1, gain-tracks: 1, goto: 15]

      - number: 10
        story: >-
          In the dark you walk into a cloud of glowing beetles. Your scoutflies join them, and for a
          while nobody knows whose are whose.
        options:
          - prompt: Sort them out by hand.
            do: [discard-time: 1, try-tracks: 2, goto: 15]
          - prompt: Follow the whole swarm.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: lost-daylight, goto: 17]

      - number: 11
        story: >-
          You lie along a branch beside three speckled eggs. An hour passes. Then the branch dips,
          very slightly, behind you.
        options:
          - prompt: Keep still, and watch it feed.
            do: [discard-time: 2, gain-tracks: 2, shuffle-in: scholars-notes, goto: 16]
          - prompt: Turn and strike.
            do: [damage-monster: 3, damage-hunter: 2, discard-time: 1, goto: 13]

      - number: 12
        story: >-
          The way ahead is a bridge of living vines, woven by the little forest cats. One of them
          sits at the near end with a toll basket.
        options:
          - prompt: Put something in the basket.
            do:
              - may: [pay-any: 1, shuffle-in: stray-cat]
              - discard-time: 1
              - goto: 16
          - prompt: Wade through the swamp below instead.
            do: [discard-time: 2, gain: {ancient-bone: 1}, goto: 17]

      - number: 13
        story: >-
          You are higher than you have ever been on purpose. Across the gulf, a torn leaf is still
          spinning down from the place where it landed.
        options:
          - prompt: Whistle for a wingdrake, and hang on.
            do: [discard-time: 1, gain-tracks: 1, goto: 18]
          - prompt: Climb down and walk.
            do: [discard-time: 2, goto: 17]

      - number: 14
        story: >-
          A pool lies here with every fish in it floating belly up. As you watch, they right
          themselves one by one and swim off, embarrassed.
        options:
          - prompt: It drank a moment ago. Run.
            do: [discard-time: 1, gain-tracks: 1, goto: 18]
          - prompt: Fill your flasks, and rest.
            do:
              - discard-time: 1
              - heal-hunter: 2
              - roll: {1-2: [shuffle-in: tainted-water], 3-6: [gain-potions: 1]}
              - goto: 16

      - number: 15
        story: >-
          Claw marks spiral up one trunk and down the next, round and round the same glade. It is
          either playing or laying a false trail.
        options:
          - prompt: Work through it mark by mark.
            do: [discard-time: 2, gain-tracks: 2, sift-tracks: true, goto: 19]
          - prompt: Guess.
            do:
              - discard-time: 1
              - roll: {1-3: [discard-tracks: 1, goto: 17], 4-6: [gain-tracks: 1, goto: 19]}

      - number: 16
        story: >-
          An old hunter has built a hide in the fork of a fig. She has watched this one since it was
          a kit, and is in two minds about helping.
        options:
          - prompt: Show her that you have met its kind.
            if: {completed: tobi-kadachi-assigned}
            do: [gain-tracks: 2, discard-time: 1, shuffle-in: clean-kill, goto: 20]
          - prompt: Tell her about the lookout.
            do: [discard-time: 1, gain-tracks: 1, goto: 20]

      - number: 17
        story: >-
          The swamp is waist deep and the colour of tea. Overhead, something crosses the gap of sky
          with its legs spread like a kite.
        options:
          - prompt: Flounder after it.
            do: [discard-time: 1, gain-tracks: 1, shuffle-in: leaden-legs, goto: 21]
          - prompt: Make for the nearest dry ground.
            do: [discard-time: 1, gain: {coral-crystal: 1}, goto: 19]

      - number: 18
        story: >-
          A ribbon of thin skin has snagged on a broken branch. It misjudged this landing, and it
          will be flying crooked.
        options:
          - prompt: Work the ribbon free.
            do: [discard-time: 1, gain: {tobi-kadachi-membrane: 1}, goto: 21]
          - prompt: Look for it lower down and to the left.
            do: [discard-time: 1, gain-tracks: 1, goto: 22]

      - number: 19
        story: >-
          The air tastes of coins. Your sleeves cling to your arms, and the buckles on your pack
          have begun to tick.
        options:
          - prompt: Go where the ticking is fastest.
            do: [discard-time: 1, gain-tracks: 1, goto: 22]
          - prompt: Stop, and wrap your weapon’s grip in hide.
            do: [discard-time: 1, shuffle-in: known-ground, goto: 21]

      - number: 20
        story: >-
          She shows you three roosts on a map scratched into the floor. It uses them in turn, she
          says, unless it knows that it is being followed.
        options:
          - prompt: You have seen enough to tell which.
            if: {tracks: {min: 4}}
            do: [goto: 25]
          - prompt: Try the nearest.
            do: [discard-time: 1, goto: 21]

      - number: 21
        story: >-
          The roost is empty, but the bedding is warm. Buried in it are the shiny things that it has
          stolen, and a spine as long as your forearm.
        options:
          - prompt: Take the spine.
            do: [discard-time: 2, gain: {tobi-kadachi-electrode: 1}, goto: 23]
          - prompt: Hide nearby.
            do: [discard-time: 1, gain-tracks: 1, goto: 24]

      - number: 22
        story: >-
          Only one tree stands in the middle of the burnt ground, so if it wants to cross, it must
          land there.
        options:
          - prompt: Grease the trunk.
            do: [discard-time: 2, shuffle-in: tripline, goto: 24]
          - prompt: Walk out into the open, and be bait.
            do: [discard-time: 1, goto: 23]

      - number: 23
        story: >-
          The hair lifts on the back of your neck, and keeps on lifting. You look up into a pair of
          red eyes, upside down.
        do: [hunt: true]

      - number: 24
        story: >-
          It sails in without a sound, folds itself round the trunk, and begins to groom. Then one
          ear turns towards you.
        do: [hunt: true]

      - number: 25
        story: >-
          You reach the third roost before it does. It lands with its back to you and its fur lying
          flat, and has no spark ready.
        do: [afflict-monster: stun, damage-monster: 2, hunt: true]

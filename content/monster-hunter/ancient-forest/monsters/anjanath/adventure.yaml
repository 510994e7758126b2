adventures:
  - id: anjanath
    entries:
      - number: 1
        title: Assigned Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The north gate has been repaired four times this month, and the carpenter has run out of
          both timber and patience. She hands you a tooth that she dug out of the last one.
        options:
          - prompt: Let the scoutflies smell it.
            do: [discard-time: 1, gain-tracks: 1, goto: 6]
          - prompt: Follow the splinters.
            do: [discard-time: 1, goto: 7]

      - number: 2
        title: Investigation 1 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          A patrol comes in at a run, without their packs. They were not chased far, they say. It
          seemed to be enough for it that they ran.
        options:
          - prompt: Go and find the packs.
            do: [discard-time: 1, goto: 8]
          - prompt: Go where they are pointing.
            do: [discard-time: 1, gain-tracks: 1, goto: 9]

      - number: 3
        title: Investigation 2 Starting Point
        on-start: [gain-potions: 1]
        story: >-
          Smoke stands over the east ridge in separate puffs, evenly spaced, like the breath of
          something with a cold.
        options:
          - prompt: Make for the newest puff.
            do: [discard-time: 1, gain-tracks: 1, goto: 10]
          - prompt: Start at the oldest.
            do: [discard-time: 1, gain: {firecell-stone: 1}, goto: 6]

      - number: 4
        title: Investigation 3 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          The forest is full of animals going the other way. Even the ones that usually eat each
          other are keeping to their own side of the path.
        options:
          - prompt: Walk against the traffic.
            do: [discard-time: 1, gain-tracks: 1, goto: 9]
          - prompt: Stand aside until they have passed.
            do: [discard-time: 2, gain: {wingdrake-hide: 1}, goto: 11]

      - number: 5
        title: Investigation 4 Starting Point
        on-start: [gain-potions: 2]
        story: >-
          You have been following it since yesterday. This morning you find its prints on top of
          your own.
        options:
          - prompt: Double back to meet it.
            do: [discard-time: 1, gain-tracks: 1, goto: 11]
          - prompt: Get out of its path, and think.
            do: [discard-time: 1, goto: 7]

      - number: 6
        story: >-
          It has blown its nose on a boulder, as a notice to others. The stuff has set like glue and
          is still too hot to touch.
        options:
          - prompt: Chip some off for the flies.
            do: [discard-time: 1, gain-tracks: 2, goto: 12]
          - prompt: See what the heat has cracked open.
            do: [discard-time: 2, gain: {dragonite-ore: 1}, goto: 13]

      - number: 7
        story: >-
          A lane has been opened through the saplings, all snapped at the same height. It would be
          easy walking, and you would be seen from a long way off.
        options:
          - prompt: Take the lane.
            do: [discard-time: 1, gain-tracks: 1, goto: 14]
          - prompt: Keep to the thicket alongside.
            do: [discard-time: 2, shuffle-in: downwind, goto: 12]

      - number: 8
        story: >-
          The packs have been stamped on one at a time. Most of what was in them is now the same
          thickness.
        options:
          - prompt: Salvage what you can.
            do:
              - discard-time: 1
              - roll: {1-3: [gain: {fucium-ore: 1}], 4-6: [gain-potions: 1]}
              - goto: 13
          - prompt: Count the paces between the stamps.
            do: [discard-time: 1, gain-tracks: 1, reveal-tracks: 1, goto: 14]

      - number: 9
        story: >-
          A great jagras lies across the path, with a bite out of it. It was not killed for food. It
          seems only to have been in the way.
        options:
          - prompt: Carve what is left.
            do:
              - discard-time: 2
              - gain: {great-jagras-hide: 1}
              - gain: {monster-bone-large: 1}
              - shuffle-in: scavengers
              - goto: 15
          - prompt: Follow the red footprints.
            do: [discard-time: 1, gain-tracks: 2, goto: 14]

      - number: 10
        story: >-
          The hillside is alight in patches, and the wind is making up its mind. The trail goes
          right through the middle.
        options:
          - prompt: Wet your scarves and run.
            do: [damage-hunter: 2, gain-tracks: 1, goto: 15]
          - prompt: Beat out a path.
            do: [discard-time: 2, gain: {firecell-stone: 1}, goto: 16]
          - prompt: Your armour has been through worse.
            if: {wears: anjanath}
            do: [gain-tracks: 2, goto: 15]

      - number: 11
        story: >-
          Something is breathing on the far side of the tree that you are leaning on. The breaths go
          in for a very long time.
        options:
          - prompt: Do not move.
            do: [set-time-aside: 2, gain-tracks: 1, goto: 17]
          - prompt: Throw a stone, and run the other way.
            do: [discard-time: 1, discard-tracks: 1, goto: 16]

      - number: 12
        story: >-
          On a bare shelf of rock it has been sunning the sails on its back. Moulted pink down has
          drifted into every crack.
        options:
          - prompt: Comb the cracks.
            do: [discard-time: 1, gain: {anjanath-pelt: 1}, goto: 18]
          - prompt: Judge by the shadow how long ago it left.
            do: [discard-time: 1, gain-tracks: 1, goto: 18]

      - number: 13
        story: >-
          A cave mouth offers a short way under the ridge. It is too low for your quarry, which is
          the best thing that can be said for it.
        options:
          - prompt: Crawl in.
            do: [set-time-aside: 1, goto: 19]
          - prompt: Go over the top.
            do: [discard-time: 2, gain-tracks: 1, goto: 18]

      - number: 14
        story: >-
          The prints stop, side by side, as if it had stood here thinking. Then they go on, twice as
          far apart.
        options:
          - prompt: It has scented prey. Follow at a run.
            do: [discard-time: 1, gain-tracks: 1, goto: 20]
          - prompt: It has scented you. Cover your trail.
            do: [discard-time: 1, goto: 16]

      - number: 15
        story: >-
          Two sets of claws have torn up this clearing, and some of the scales on the ground are
          red. The argument does not look settled.
        options:
          - prompt: Leave a trail of meat for the other party.
            do: [discard-time: 2, shuffle-in: rival-predator, goto: 20]
          - prompt: Sort the pink scales from the red.
            do: [discard-time: 1, gain: {anjanath-scale: 1}, try-tracks: 1, goto: 21]

      - number: 16
        story: >-
          You come on a woodcutter’s hut with the door barred from inside. A voice says that nobody
          is home, and asks whether it has gone.
        options:
          - prompt: Promise to see to it.
            do: [discard-time: 1, shuffle-in: hidden-cache, goto: 21]
          - prompt: Ask to sit by the stove for a while.
            do: [discard-time: 2, heal-hunter: 3, goto: 18]

      - number: 17
        story: >-
          It walks round the tree. You walk round the tree. This goes on until a bird screams
          somewhere, and it lifts its head to listen.
        do:
          - branch:
              if: {more-aside-than-tracks: true}
              then: [clear-time-aside: true, damage-hunter: 2, goto: 21]
              else: [clear-time-aside: true, gain-tracks: 2, goto: 20]

      - number: 18
        story: >-
          At a salt lick, a fang has been left standing in the rock. The owner will be in a worse
          mood than usual.
        options:
          - prompt: Lever it out.
            do: [discard-time: 2, gain: {anjanath-fang: 1}, goto: 22]
          - prompt: Follow the sound of complaining.
            do: [discard-time: 1, gain-tracks: 1, goto: 22]

      - number: 19
        story: >-
          The passage forks and forks again. In the lamplight the walls are threaded with colour,
          and it is hard to remember that you are in a hurry.
        options:
          - prompt: Just one more seam.
            do:
              - set-time-aside: 2
              - each-hunter:
                  - roll:
                      1-2: [gain: {boulder-bone: 1}]
                      3-4: [gain: {fucium-ore: 1}]
                      5-6: [gain: {dragonvein-crystal: 1}]
              - goto: 23
          - prompt: Follow the draught.
            do: [goto: 23]

      - number: 20
        story: >-
          It has run down a grazer at the river and is eating with its back to you. Above it, a dead
          tree leans out from the bank, held by one root.
        options:
          - prompt: Cut the root.
            do:
              - discard-time: 1
              - roll: {1-2: [goto: 24], 3-6: [damage-monster: 5, goto: 24]}
          - prompt: Let it eat, and study how it stands.
            do:
              - discard-time: 1
              - gain-tracks: 1
              - shuffle-in: well-fed
              - shuffle-in: scholars-notes
              - goto: 25

      - number: 21
        story: >-
          For the first time today there is no sign at all: no print, no smell, no broken twig. The
          birds have not started singing again, though.
        options:
          - prompt: Cast about in a wide circle.
            do: [discard-time: 2, gain-tracks: 1, goto: 22]
          - prompt: Bang on a shield until it comes.
            do: [goto: 24]

      - number: 22
        story: >-
          The trail enters a gorge with one way out. The walls are blackened to twice your height,
          and the floor crunches.
        options:
          - prompt: Rig the entrance first.
            do: [discard-time: 2, shuffle-in: tripline, goto: 25]
          - prompt: Go in.
            do: [discard-time: 1, goto: 25]

      - number: 23
        story: You come out blinking on the far side of the ridge, with no idea of the hour.
        do:
          - branch:
              if: {time-aside: {min: 3}}
              then: [shuffle-in: lost-daylight]
              else: [gain-tracks: 2]
          - clear-time-aside: true
          - goto: 22

      - number: 24
        story: >-
          It comes at the noise as if it had been waiting all its life to be insulted. The crest on
          its nose unfolds, and begins to glow.
        do: [hunt: true]

      - number: 25
        story: >-
          It raises its head and takes one long sniff. You watch it work out how many of you there
          are, and decide that this is not enough.
        do: [hunt: true]

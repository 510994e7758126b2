events:
  - id: the-wet-cellar
    name: The Wet Cellar
    deck: city
    story: A chandler stands in her doorway with a bucket. The tide has got into her cellar, three streets from the quay.
    options:
      - prompt: Form a chain and bail.
        outcomes:
          - if: {classes: [dikewarden]}
            story: The Dikewarden finds the leak in a minute, and stops it with a ham. The street applauds.
            do: [reputation: 1, prosperity: 1]
          - story: It takes all night, and you save most of the candles.
            do: [reputation: 1, start-with: {discard: 1}]
      - prompt: Offer to buy the spoiled stock.
        outcomes:
          - story: Tallow dries. You sell it the next day, and she hears what you got for it.
            do: [gold: {collective: 12}, reputation: -1]

  - id: eel-pie-wager
    name: The Eel Pie Wager
    deck: city
    story: The landlord of the Bent Oar will pay anyone who finishes the big pie. It is carried in on a door.
    options:
      - prompt: Send your best eater.
        outcomes:
          - story: The pie loses, narrowly. Some of it had not been quite dead.
            do: [gold: {collective: 10}, start-with: {who: one, conditions: [poison]}]
            returns: true
      - prompt: Watch, and listen to the talk.
        outcomes:
          - story: Three boatmen explain how to fight an eel. Two of them have all their fingers.
            do: [xp: {each: 3}]
            returns: true

  - id: the-widows-fund
    name: The Widows' Fund
    deck: city
    story: A boy shakes a tin for the families of the last wreck. It makes very little noise.
    options:
      - prompt: Fill the tin.
        outcomes:
          - if: {pay: 10}
            story: That evening a row of black shawls stands outside your lodging, and says your names in a prayer.
            do: [reputation: 2, start-with: {conditions: [bless]}]
          - story: You turn out your pockets. The boy looks, and gives you a coin.
            do: [gold: {collective: 1}]
      - prompt: Ask where the wreck came ashore.
        outcomes:
          - story: He points north, to the hulk where the salvage goes. Nobody will go with you.
            do: [unlock: the-prison-hulk]

  - id: the-harbourmasters-ledger
    name: The Harbourmaster's Ledger
    deck: city
    story: The harbourmaster wants someone to swear that the sea wall was mended last year. It was not.
    options:
      - prompt: Sign.
        outcomes:
          - story: He pays promptly. At the next high water, so does Fish Street.
            do: [gold: {each: 10}, prosperity: -1]
      - prompt: Take the ledger to the council.
        outcomes:
          - if: {min-reputation: 2}
            story: They believe you. By the end of the week there are masons on the wall.
            do: [prosperity: 2]
          - story: They ask who you are, and fine you for stealing a ledger.
            do: [gold: {collective: -5}, checkmarks: {each: 1}]

  - id: the-second-edition
    name: The Second Edition
    deck: city
    locked: true
    story: Your old companion's bestiary has sold out. The printer wants a new chapter, with more teeth in it.
    options:
      - prompt: Tell him the truth.
        outcomes:
          - story: The night watch buys twenty copies, and fewer of them are eaten.
            do: [prosperity: 1, xp: {each: 5}]
      - prompt: Invent something.
        outcomes:
          - story: The Great Horned Whelk is a sensation.
            do: [gold: {each: 10}]

  - id: the-causeway
    name: The Causeway
    deck: road
    story: The road ahead is a line of posts, and the water is already at the first notch.
    options:
      - prompt: Run for it.
        outcomes:
          - if: {classes: [mudlark]}
            story: The Mudlark knows where the gravel lies. You arrive early, with dry knees.
            do: [xp: {each: 3}]
            returns: true
          - story: You make the last hundred yards by swimming.
            do: [start-with: {damage: 2}]
            returns: true
      - prompt: Wait for the ebb.
        outcomes:
          - story: Six hours on a cold bank take the edge off everyone.
            do: [start-with: {discard: 1}]
            returns: true

  - id: a-light-in-the-reeds
    name: A Light in the Reeds
    deck: road
    story: Someone is waving a lantern, far off the path. It might be a cry for help.
    options:
      - prompt: Go to it.
        outcomes:
          - if: {classes: [lamplighter]}
            story: That is honest whale oil, says the Lamplighter. You pull a grateful pedlar from the ditch.
            do: [item: eel-broth, reputation: 1]
          - story: It keeps exactly the same distance until dawn, and then it laughs.
            do: [start-with: {conditions: [curse]}]
      - prompt: Keep your eyes on the path.
        outcomes:
          - story: After a while it goes out. Nobody speaks for a mile.
            returns: true

  - id: the-stranded-barge
    name: The Stranded Barge
    deck: road
    story: Last night's tide has left a barge in a turnip field. The bargee and the farmer both claim the cargo.
    options:
      - prompt: Help the bargee drag it back to the channel.
        outcomes:
          - story: He pays in cash, and draws you a map of a place that he will not go near.
            do: [gold: {collective: 8}, random: scenario, start-with: {conditions: [muddle]}]
      - prompt: Side with the farmer.
        outcomes:
          - story: The cargo is all cork jackets. She has no use for so many.
            do: [item: cork-jacket]

  - id: the-toll-of-the-bell
    name: The Toll of the Bell
    deck: road
    locked: true
    story: The bell sounds under the mud, so near that the puddles shiver. Your feet have turned towards it.
    options:
      - prompt: Stop your ears with wax.
        outcomes:
          - story: It works. You also fail to hear the strap of the pack give way.
            do: [start-with: {who: one, consume-items: 1}]
      - prompt: Listen, and count the strokes.
        outcomes:
          - story: There is a rhythm to it, and a gap in the rhythm. You will know when to strike.
            do: [start-with: {damage: 1, conditions: [strengthen]}, checkmarks: {each: 1}]

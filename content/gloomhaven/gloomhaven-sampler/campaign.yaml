regions:
  - {id: harbour, name: The Harbour, story: "Tar, rope and debts."}
  - {id: saltfen, name: The Saltfen, story: "It was farmland once, and the gateposts still stand in rows."}
  - {id: old-parish, name: The Old Parish, story: A village that shows its roofs at the lowest tides.}

achievements:
  - {id: wreckers-chart, name: The Wreckers' Chart}
  - {id: sluice-shut, name: "The Sluice: Shut", scope: global, group: sluice}
  - {id: sluice-open, name: "The Sluice: Open", scope: global, group: sluice}
  - {id: bell-silenced, name: The Bell Silenced, scope: global}

personal-quests:
  - id: a-brothers-boat
    name: A Brother's Boat
    story: He steered for a light that he had trusted all his life. You have kept a piece of the hull.
    goal: {kill: {count: 7, monsters: [wrecker, harpooner]}}
    rewards: [unlock-class: bellringer]

  - id: the-family-acres
    name: The Family Acres
    story: The deed says forty acres of good barley land. You would like to stand on it once, even up to the waist.
    goal: {complete: {count: 2, region: saltfen}}
    then: barley-farm
    rewards: [prosperity: 1, unlock-class: bellringer]

  - id: a-room-upstairs
    name: A Room Upstairs
    story: All you want is a bed that the spring tides cannot reach. In this town that is not cheap.
    goal: {hold-gold: 70}
    rewards: [reputation: 1, random: item-design]

  - id: the-fenland-bestiary
    name: The Fenland Bestiary
    story: The printer will take your book if the drawings are from life, or shortly after.
    goal: {kill-types: 6}
    rewards: [add-event: the-second-edition]

  - id: the-stretcher-bearer
    name: The Stretcher-Bearer
    story: You joined to carry people home. There is a limit to how many one back can take.
    goal: {see-exhaustions: 5}
    rewards: [unlock-class: bellringer]

  - id: ringleaders
    name: Ringleaders
    story: The magistrate pays by the head, and only for heads that gave orders.
    goal: {kill: {count: 4, elite: true}}
    rewards: [reputation: 2]

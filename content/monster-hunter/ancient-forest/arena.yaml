arena-quests:
  - id: feeding-time
    name: Feeding Time
    quest: great-jagras-assigned
    time-limit: 30
    potions: 2
    flavour: The keepers have skipped its breakfast.

  - id: live-wire
    name: Live Wire
    quest: tobi-kadachi-investigation
    time-limit: 22
    potions: 2
    weapons: [spine-blade, tusk-sabre, wild-hatchets, antler-bow]
    armour: [jagras-helm, jagras-mail, jagras-greaves]
    flavour: The front row has been asked to take off anything metal.

  - id: bad-blood
    name: Bad Blood
    quest: anjanath-investigation
    time-limit: 24
    potions: 2
    weapons: [stormsplitter, lightning-rod, forked-lightning, thunderhead]
    armour: [kadachi-helm, kadachi-mail, kadachi-greaves]
    flavour: It remembers who put it in the cage.

  - id: roof-off
    name: Roof Off
    quest: rathalos-tempered
    time-limit: 26
    potions: 3
    weapons: [crown-feller, sovereign-guard, wingshears, skypiercer]
    armour: [anja-helm, anja-mail, anja-greaves]
    flavour: The net over the arena is mostly for show.

  - id: blue-finale
    name: Blue Finale
    quest: azure-rathalos-tempered
    time-limit: 22
    potions: 3
    weapons: [crown-feller, sovereign-guard, wingshears, skypiercer]
    armour: [rathalos-helm, rathalos-mail, rathalos-greaves]
    flavour: The last bout of the season, and the shortest odds.

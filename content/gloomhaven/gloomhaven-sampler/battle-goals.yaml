markers:
  - {id: tally-notch, name: Notch}

battle-goals:
  - id: dry-boots
    name: Dry Boots
    if: {missing-health: {max: 2}}

  - id: by-the-skin
    name: By the Skin
    if: {health: {min: 1, max: 3}}

  - id: beachcomber
    name: Beachcomber
    checkmarks: 2
    if: {money: {min: 4}}

  - id: last-one-ashore
    name: Last One Ashore
    if: {not: {exhausted: true}}

  - id: full-nets
    name: Full Nets
    abilities: [{when: kill, do: [place-tokens: {token: tally-notch, on: self}]}]
    if: {tokens: {token: tally-notch, on: self, min: 5}}
    text: If you win, and have killed at least 5 monsters, gain 1 checkmark.

  - id: first-aboard
    name: First Aboard
    abilities: [{when: door, do: [place-tokens: {token: tally-notch, on: self}]}]
    if: {tokens: {token: tally-notch, on: self, min: 1}}
    text: If you win, and have opened a door, gain 1 checkmark.

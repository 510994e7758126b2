ships:
  - {id: naglfar, name: Naglfar, sextants: 3}

sextants:
  - id: clouded-mirror
    name: Clouded Mirror
    numbers: 1
    immediate: {do: [each-hero: [gain-experience: 3]]}
    permanent: {rule: no-multicolour-advance}

  - id: jammed-arm
    name: Jammed Arm
    numbers: 2
    immediate: {do: [each-hero: [choose-symbols: 1]]}
    permanent: {rule: one-move-each}

  - id: worn-scale
    name: Worn Scale
    numbers: 3
    immediate: {do: [each-hero: [draw: 2, discard: 2]]}
    permanent: {rule: last-space-experience}

  - id: false-horizon
    name: False Horizon
    numbers: 4
    immediate: {do: [each-hero: [play-card: true]]}
    permanent: {rule: ignore-protected-trait}

traits:
  - id: wall-of-iron
    name: Wall of Iron
    general: imlerith
    numbers: 36
    passive: {rule: no-multicolour-defeat}
    flavour: Half a blow is no blow at all.

  - id: crushing-weight
    name: Crushing Weight
    general: imlerith
    numbers: 37
    passive: {when: turn-start, do: [one-hero: [discard-random: 1, draw: 1]]}
    flavour: Plans rarely survive the first swing.

  - id: no-quarter
    name: No Quarter
    general: imlerith
    numbers: 38
    passive: {when: general-defeated, do: [the-hunt: [gain-points: 1]]}
    flavour: Each rider who falls is paid for in villages.

  - id: scorched-road
    name: Scorched Road
    general: imlerith
    numbers: 39
    passive: {when: chapter-end, do: [the-hunt: [gain-points: 2]]}
    flavour: He leaves nothing for anyone to come back to.

  - id: kings-prerogative
    name: King's Prerogative
    general: eredin
    numbers: 40
    passive: {rule: hunt-drafts-first}
    flavour: He has not waited for anything in three hundred years.

  - id: dread-majesty
    name: Dread Majesty
    general: eredin
    numbers: 41
    passive: {modify: {hero-experience: -2}}
    flavour: It is hard to learn with your eyes shut.

  - id: royal-standard
    name: Royal Standard
    general: eredin
    numbers: 42
    passive: {modify: {banner-points: 1}}
    flavour: Where it flies, the grass does not return.

  - id: rally-the-riders
    name: Rally the Riders
    general: eredin
    numbers: 43
    passive: {when: general-defeated, do: [advance: {spaces: 1}]}
    flavour: One steps back, and the line steps forward.

  - id: hounds-at-heel
    name: Hounds at Heel
    general: nithral
    numbers: 44
    passive: {rule: no-blind-draft, when: turn-start, do: [the-hunt: [gain-experience: 1]]}
    flavour: Every path but the open road has teeth on it.

  - id: rime-shield
    name: Rime Shield
    general: nithral
    numbers: 45
    passive: {modify: {defeat-threshold: 1}}
    flavour: Strike it, and it only grows thicker.

  - id: on-the-scent
    name: On the Scent
    general: nithral
    numbers: 46
    passive: {modify: {threat-experience: 1}}
    flavour: The pack learns a little from every miss.

  - id: worry-the-stragglers
    name: Worry the Stragglers
    general: nithral
    numbers: 47
    passive: {when: after-advancement, do: [one-hero: [lose-experience: 1]]}
    flavour: Someone always has to be last.

  - id: frozen-moment
    name: Frozen Moment
    general: caranthir
    numbers: 48
    passive: {rule: no-multiply}
    flavour: The second stroke never quite arrives.

  - id: numbing-cold
    name: Numbing Cold
    general: caranthir
    numbers: 49
    passive: {rule: no-abilities}
    flavour: Fingers forget what they have always known.

  - id: shifting-gates
    name: Shifting Gates
    general: caranthir
    numbers: 50
    passive: {rule: no-weaknesses}
    flavour: You know just where to hit him. He is no longer there.

  - id: star-reckoning
    name: Star Reckoning
    general: caranthir
    numbers: 51
    passive: {when: chapter-end, do: [the-hunt: [choose-symbols: 1]]}
    flavour: He has already seen where this road comes out.

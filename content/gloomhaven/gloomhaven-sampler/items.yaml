items:
  - {id: waders, name: Waders, slot: legs, cost: 15, use: spent, prosperity: 1, copies: 2, on-move: {hexes: 2}}
  - {id: cork-jacket, name: Cork Jacket, slot: body, cost: 15, use: spent, prosperity: 1, copies: 2, disadvantage: true}
  - {id: eel-broth, name: Eel Broth, slot: small, cost: 10, use: consumed, prosperity: 1, copies: 4, do: [heal: 4]}
  - {id: hatch-cover, name: Hatch Cover, slot: one-hand, cost: 15, use: spent, prosperity: 1, copies: 2, shield: 1}

  - id: pilots-glass
    name: Pilot's Glass
    slot: head
    cost: 25
    use: spent
    prosperity: 1
    copies: 2
    on-attack: {advantage: true}

  - id: gaff
    name: Gaff
    slot: one-hand
    cost: 20
    use: spent
    prosperity: 1
    copies: 2
    on-attack: {only: melee, pierce: 1, inflict: [wound]}

  - id: smelling-salts
    name: Smelling Salts
    slot: small
    cost: 15
    use: consumed
    prosperity: 2
    copies: 2
    do: [recover: {pile: discarded, count: 3}]

  - id: vaulting-pole
    name: Vaulting Pole
    story: Fen children cross a ditch on one before they can spell it.
    slot: two-hands
    cost: 25
    use: spent
    prosperity: 2
    copies: 2
    on-move: {hexes: 1, jump: true}

  - id: crabshell-coat
    name: Crabshell Coat
    story: It still smells of the previous owner.
    slot: body
    cost: 30
    use: spent
    copies: 2
    shield: 1
    charges: 3
    minus-ones: 2

  - id: false-lamp
    name: False Lamp
    story: Everything that sees it takes a step the wrong way.
    slot: one-hand
    cost: 30
    use: consumed
    do: [affect: {who: enemies, range: 2, conditions: [muddle]}, infuse: light]

  - id: whalebone-brace
    name: Whalebone Brace
    slot: one-hand
    cost: 35
    use: spent
    random: true
    copies: 2
    on-attack: {only: ranged, damage: 1, range: 1}

  - id: bell-metal-ring
    name: Bell-Metal Ring
    story: It hums when you are about to do something rash.
    slot: small
    cost: 40
    use: consumed
    on-attack: {damage: 2, inflict: [stun]}

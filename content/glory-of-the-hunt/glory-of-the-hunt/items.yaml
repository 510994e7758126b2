items:
  # Melee weapons

  - id: arming-sword
    name: Arming Sword
    numbers: 6-7
    art: art/arming-sword.svg
    story: Town issue. The last owner scratched a tally on the hilt, and stopped at two.
    hands: 1
    melee: {damage: 3}

  - id: rapier
    name: Rapier
    numbers: 8
    art: art/rapier.svg
    story: There is always a gap between two scales.
    hands: 1
    melee: {damage: 2, ignores-defence: true}

  - id: torch
    name: Torch
    numbers: 9-10
    art: art/torch.svg
    story: Down here, everything is a candle.
    hands: 1
    melee: {damage: 1, flaming: true}

  - id: boar-spear
    name: Boar Spear
    numbers: 11
    art: art/boar-spear.svg
    story: The crossbar keeps the quarry from climbing the shaft to complain.
    hands: 2
    melee: {damage: 4}
    thrown: {damage: 4}

  - id: renderers-cleaver
    name: Renderer's Cleaver
    numbers: 12
    art: art/renderers-cleaver.svg
    story: Made for oxen that had already stopped moving.
    hands: 2
    melee: {damage: 6}
    modifiers: {evasion: -1}

  - id: vat-hook
    name: Vat Hook
    numbers: 13
    art: art/vat-hook.svg
    story: It pulls things out of the fat, or the fat off things.
    hands: 1
    melee:
      damage: 3
      on-hit: [modify: {stat: defence, by: -1, turns: 2}]

  - id: branding-iron
    name: Guild Brand
    numbers: 14
    art: art/branding-iron.svg
    story: It has not been near a fire in years, and it has not cooled.
    hands: 1
    melee: {damage: 2, flaming: true}

  # Ranged weapons

  - id: longbow
    name: Longbow
    numbers: 15-16
    art: art/longbow.svg
    story: Cut from a churchyard yew, without the vicar's blessing.
    hands: 2
    ranged: {range: 2D6, damage: 2}

  - id: sling
    name: Sling
    numbers: 17
    art: art/sling.svg
    story: The apprentices kept it for rats, until the rats left.
    hands: 1
    ranged: {range: D6, damage: 2}

  - id: crossbow
    name: Crossbow
    numbers: 18
    art: art/crossbow.svg
    story: The night watchman wound it, laid it down, and went to see about a noise.
    hands: 2
    ranged: {range: D6+2, damage: 3, ignores-defence: true}

  - id: ember-bellows
    name: Ember Bellows
    numbers: 19
    art: art/ember-bellows.svg
    story: Aiming is a matter of facing the right way.
    hands: 2
    ranged: {range: D3, damage: 1, flaming: true, hits-on: 3}

  # Things to throw

  - id: throwing-knife
    name: Throwing Knife
    numbers: 20-22
    art: art/throwing-knife.svg
    story: A wick trimmer with ambitions.
    thrown: {damage: 3}

  - id: oil-flask
    name: Oil Flask
    numbers: 23-25
    art: art/oil-flask.svg
    story: Best whale oil. Guaranteed to catch at the first spark.
    thrown:
      damage: 1
      ignores-defence: true
      on-hit: [flammable: true]

  - id: firepot
    name: Firepot
    numbers: 26-27
    art: art/firepot.svg
    story: Light the rag, count to two, and skip three.
    thrown: {damage: 3, flaming: true, ignores-defence: true}

  - id: quicklime
    name: Bag of Quicklime
    numbers: 28
    art: art/quicklime.svg
    story: Mind which way the draught is blowing.
    thrown:
      damage: 2
      hits-on: 2
      on-hit: [modify: {stat: strength, by: -3, turns: 2}]

  # Gear

  - id: buckler
    name: Buckler
    numbers: 29-30
    art: art/buckler.svg
    story: Small, but so is the part of you that matters most.
    hands: 1
    modifiers: {defence: 1}

  - id: vat-lid
    name: Vat Lid
    numbers: 31
    art: art/vat-lid.svg
    story: It held the thing in for a whole winter.
    hands: 1
    modifiers: {defence: 2, evasion: -1}

  - id: wet-cloak
    name: Wet Cloak
    numbers: 32
    art: art/wet-cloak.svg
    story: Wound round the arm, it gives teeth something else to think about.
    hands: 1
    modifiers: {evasion: 1}
    use: [extinguish: true]

  - id: bullseye-lantern
    name: Bullseye Lantern
    numbers: 33
    art: art/bullseye-lantern.svg
    story: It is easier to hit what you can see, though harder to want to.
    hands: 1
    modifiers: {strength: 1, dexterity: 1}

  # Supplies

  - id: bandages
    name: Bandages
    numbers: 34-37
    art: art/bandages.svg
    story: Wick cotton, by the yard.
    use: [restore: 3]

  - id: honey-salve
    name: Honey Salve
    numbers: 38-39
    art: art/honey-salve.svg
    story: The beeswax came with a little something left in the comb.
    use: [restore: D6+1, extinguish: true]

  - id: leather-apron
    name: Leather Apron
    numbers: 40-41
    art: art/leather-apron.svg
    story: Stiff with forty years of splashes. It stands up on its own.
    use: [extend: 3]

  - id: lye-soap
    name: Lye Soap
    numbers: 42
    art: art/lye-soap.svg
    story: Takes off grease, and some of what was under it.
    use: [cleanse: true, extinguish: true]

  - id: foremans-brandy
    name: Foreman's Brandy
    numbers: 43-44
    art: art/foremans-brandy.svg
    story: Some of it goes down your shirt.
    use:
      - modify: {stat: strength, by: 2, turns: 3}
      - flammable: 3

  - id: smelling-salts
    name: Smelling Salts
    numbers: 45
    art: art/smelling-salts.svg
    story: The only thing in the works that smells worse than the works.
    use:
      - modify: {stat: dexterity, by: 1, turns: 3}
      - modify: {stat: evasion, by: 1, turns: 3}

  - id: crowbar
    name: Crowbar
    numbers: 46
    art: art/crowbar.svg
    story: Every floor has one board that sounds different.
    hands: 1
    melee: {damage: 2}
    use: [deal: 2]

  # Keys

  - id: iron-key
    name: Iron Key
    numbers: 47-51
    art: art/iron-key.svg
    story: The owners bought every lock from one smith, who owned one mould.
    key: true

  - id: key-ring
    name: Gatekeeper's Ring
    numbers: 52
    art: art/key-ring.svg
    story: Thirty keys on a hoop of iron. It makes a fair knuckleduster.
    hands: 1
    melee: {damage: 2}
    key: true

campaigns:
  - {id: campaign, name: Standard Campaign, days: 25}

  - {id: speed-run-medium, name: "Speed Run, Medium", days: 20}

  - {id: speed-run-hard, name: "Speed Run, Hard", days: 15}

  - id: explorer
    name: Explorer Campaign
    flavour: There is no timer.

downtime:
  - id: forage
    name: Forage
    flavour: A morning along the tide line, with a sack and a small pick.
    do:
      - each-hunter:
          - roll-two:
              "2": [gain: {dragonvein-crystal: 1}]
              "3": [gain: {firecell-stone: 1}]
              "4": [gain: {fucium-ore: 1}]
              "5": [gain: {quality-bone: 1}]
              "6": [gain: {machalite-ore: 1}]
              "7": [gain: {carbalite-ore: 1}]
              "8": [gain: {monster-bone-small: 1}]
              "9": [gain: {dragonite-ore: 1}]
              "10": [gain: {ancient-bone: 1}]
              "11": [gain: {boulder-bone: 1}]
              "12": [gain: {wingdrake-hide: 1}]

  - id: barter
    name: Barter
    flavour: The quartermaster’s rates are bad, and there is no other quartermaster.
    do: [swap-resources: 3]

  - id: feast
    name: Feast
    flavour: The cook asks what you are hunting before asking what you would like.
    do: [gain-resistance: 1]

  - id: study
    name: Study the Reports
    flavour: Somebody saw something, and wrote it on the back of a receipt.
    do: [extra-investigations: 1]

damage-cards:
  - {id: damage-1, value: 1, numbers: 97-128}
  - {id: damage-2, value: 2, numbers: 129-158}
  - {id: damage-3, value: 3, numbers: 159-184}
  - {id: damage-4, value: 4, numbers: 185-201}
  - {id: damage-5, value: 5, numbers: 202-211}
elemental-cards:
  - {id: elemental-1, value: 1, numbers: 212-214}
  - {id: elemental-2, value: 2, numbers: 215-218}
  - {id: elemental-3, value: 3, numbers: 219-220}
  - {id: elemental-4, value: 4, numbers: 221}

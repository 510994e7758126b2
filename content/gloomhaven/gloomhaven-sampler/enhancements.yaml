enhancements:
  - {id: scrimshaw-charm, name: Scrimshaw Charm, cost: 50, needs: wreckers-chart}
  - {id: eel-venom-charm, name: Eel Venom Charm, cost: 60, condition: poison, needs: wreckers-chart}
  - {id: storm-glass-charm, name: Storm Glass Charm, cost: 50, condition: strengthen, needs: wreckers-chart}

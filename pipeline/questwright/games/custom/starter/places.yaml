# Places link to each other. Questwright checks that each can be reached from
# a start and leads to an end, and draws the map.
places:
  - id: town-gate
    name: Town Gate
    start: true
    story: The watchman counts your packs and waves you into the fog.
    roads: [old-mill, ford]

  - id: old-mill
    name: Old Mill
    story: The wheel still turns, though nobody has brought grain for years.
    sells: [oil, rope]
    roads: [ford, salt-market]

  - id: ford
    name: The Ford
    story: Marker stones lead across the river. Some of them have been moved.
    roads: [salt-market]

  - id: salt-market
    name: Salt Market
    end: true
    story: Sell what you carry. The richest pedlar wins.
    sells: [salt]

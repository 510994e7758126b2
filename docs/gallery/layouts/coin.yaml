size: [18, 18]
form: ellipse
colours:
  metal: {by: worth, cases: {1: "#d9a066", 5: "#cfd6dc"}, else: "#f0c94a"}
face:
  - shape: {fill: metal}
  - shape: {at: [1.6, 1.6, 14.8, 14.8], form: ellipse, stroke: "#4a3a22", thickness: 0.25}
  - field: {at: [3, 3, 12, 12], name: worth, size: 22, bold: true, align: center, valign: middle}

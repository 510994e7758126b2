extends: layouts/waters.yaml
face:
  - art: {at: [0, 0, 63, 46]}
  - shape: {at: [0, 42, 63, 9], fill: main}
  - field: {at: [4, 42, 44, 9], name: name, size: 13, bold: true, valign: middle, typeface: title}
  - icon: {at: [3.5, 3.5, 40, 6.5], name: pearl, repeat: cost}
  - group:
      at: [48, 38, 12, 12]
      if: bite
      of:
        - shape: {form: ellipse, fill: pale, stroke: main, thickness: 0.8}
        - field: {name: bite, size: 19, bold: true, align: center, valign: middle, colour: main}
  - shape: {at: [3, 51, 57, 31], fill: pale, radius: 2}
  - stack:
      at: [5.5, 52.5, 52, 28]
      valign: middle
      gap: 1.6
      of:
        - text: {template: "**Eats** {eats}", size: 9, colour: main}
        - field: {name: rule, size: 10}
        - field: {name: flavour, size: 8.5, italic: true, colour: "#5c5245"}
  - imprint: {at: [3, 82.4, 57, 3], align: center}
back:
  - shape: {fill: "#12394a"}
  - shape: {at: [4, 4, 55, 80], stroke: "#8fd0c9", radius: 3, thickness: 0.5}
  - icon: {at: [16.5, 22, 30, 30], name: wave, colour: "#8fd0c9"}
  - text: {at: [6, 55, 51, 10], words: Tidepool, size: 20, bold: true, align: center}

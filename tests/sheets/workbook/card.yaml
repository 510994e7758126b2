colours:
  main:
    by: Type
    cases: {Engine: "#27507f", Starter: "#35602f", Midgame: "#99501c", Endgame: "#5a3a7c", Blocker: "#8c2a24"}
    else: "#1d6263"
face:
  - shape: {fill: main}
  - shape: {at: [3, 19, 57, 63], fill: "#fbf6e9", radius: 2}
  - field: {at: [4, 3.5, 40, 14], name: Title, size: 12.5, bold: true, valign: middle, typeface: title}
  - shape: {at: [45.5, 3.2, 14.5, 14.5], form: ellipse, fill: "#ffd966", stroke: "#fbf6e9", thickness: 0.6}
  - field: {at: [46.5, 5.5, 12.5, 7.5], name: VP, size: 17, bold: true, align: center, valign: middle}
  - text: {at: [46.5, 12.6, 12.5, 3], words: VP, size: 6.5, align: center}
  - stack:
      at: [6, 21.5, 51, 58.5]
      gap: 1.5
      valign: middle
      of:
        - icon: {height: 22, fields: [Resource1, Resource2], align: center}
        - row:
            height: 11
            if: Trash1
            of: [text: {width: 16, words: Trash, bold: true, valign: middle}, icon: {fields: [Trash1, Trash2]}]
        - row:
            height: 11
            if: Bonus1
            of: [text: {width: 16, words: Gain, bold: true, valign: middle}, icon: {fields: [Bonus1, Bonus2]}]
        - text: {template: "Requires {Requires1}", size: 9.5, bold: true, align: center}
        - text: {template: "and {Requires2}", size: 9.5, bold: true, align: center}
        - text: {template: "Not with {AntiReq}", size: 9.5, bold: true, align: center}
        - field: {name: Power, size: 12, bold: true, colour: main, align: center}
        - field: {name: Description, size: 11, align: center}
        - field: {name: Snark, size: 8.5, italic: true, colour: "#5c5245", align: center}
  - field: {at: [3, 82.2, 57, 3.2], name: Type, size: 7.5, align: center, valign: middle}
back:
  - shape: {fill: "#2c3440"}
  - shape: {at: [14, 26.5, 35, 35], form: ellipse, fill: "#ffd966"}
  - text: {words: VP, size: 40, bold: true, align: center, valign: middle}

extends: layouts/waters.yaml
size: [88, 63]
face:
  - text: {at: [3, 4, 8, 55], template: "{water} voyage", rotate: -90, size: 12, italic: true, align: center, valign: middle}
  - shape: {at: [13, 0, 75, 63], fill: pale}
  - field: {at: [17, 4, 67, 10], name: name, size: 17, bold: true, valign: middle, colour: main}
  - stack:
      at: [17, 15, 67, 44]
      gap: 1.5
      of:
        - field: {name: rule, size: 11}
        - row:
            height: 8
            if: cargo
            of:
              - text: {width: 14, words: Cargo, size: 10, bold: true, valign: middle, colour: main}
              - icon: {fields: [cargo]}
              - text: {template: "for {reward}[pearl]", size: 14, align: right, valign: middle}
back:
  by: water
  cases:
    deep:
      - image: {file: art/deep.svg}
  else:
    - shape: {fill: main}
    - icon: {at: [29, 16.5, 30, 30], name: wave}

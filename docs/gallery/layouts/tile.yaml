extends: layouts/waters.yaml
size: [45, 52]
form: hexagon
face:
  - image: {file: {by: water, cases: {shore: art/shore.svg, reef: art/reef.svg, deep: art/deep.svg}}}
  - shape: {at: [0, 28, 45, 8], fill: main}
  - field: {at: [4, 28, 37, 8], name: name, size: 11, bold: true, align: center, valign: middle}
  - icon: {at: [12, 37.5, 21, 7], fields: [yields], align: center}

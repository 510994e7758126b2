# What the other layouts extend: a colour for each water, and a ground in it.
colours:
  main: {by: water, cases: {shore: "#b4562a", reef: "#17706e", deep: "#232f5c"}}
  pale: {by: water, cases: {shore: "#fbeedb", reef: "#e2f3ec", deep: "#e3e8f7"}}
face:
  - shape: {fill: main}

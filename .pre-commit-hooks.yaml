- id: questwright-check
  name: Questwright
  description: Check tabletop game content. Name the packs' folders in args, unless they are the default.
  entry: questwright check
  language: python
  pass_filenames: false
  always_run: true

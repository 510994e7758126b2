"""Content as it stands: the files that `sources` in pack.yaml maps to kinds."""

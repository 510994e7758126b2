"""Working out what a folder of someone's own card data holds, so as to write its pack.yaml."""

"""Other tools' files as packs."""

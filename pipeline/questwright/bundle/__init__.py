"""The frozen bundle: write, read, verify and compare."""

from questwright.bundle.model import Asset, Bundle, CardSet, PackInfo

__all__ = ["Asset", "Bundle", "CardSet", "PackInfo"]

"""What pack.yaml says of how a pack prints, merged with the packs that it extends."""

from collections.abc import Sequence

from questwright.link.manifest import Manifest
from questwright.records import Json


def looks_of(packs: Sequence[Manifest]) -> dict[str, Json]:
    """Return the keys of the bundle's `pack`. Each pack keeps its own markup, so no text changes meaning."""
    typefaces = {role: files for pack in packs for role, files in pack.get("typefaces", {}).items()}
    return {
        "fonts": list(dict.fromkeys(font for pack in packs for font in pack.get("fonts", ()))),
        "icons": {name: picture for pack in packs for name, picture in pack.get("icons", {}).items()},
        "markup": {pack.id: pack.get("markup") for pack in packs if pack.get("markup")},
        "typefaces": {
            role: [files] if isinstance(files, str) else files for role, files in typefaces.items()
        },
    }

"""Names for output files that every system accepts."""

import re
from collections.abc import Iterable

_LONGEST = 200
"""In bytes."""
_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows keeps these for itself, whatever follows the dot."""


def file_name(name: str) -> str:
    safe = re.sub(r"[^\w-]", "_", name.lower().replace(" ", "-"))
    safe = safe.encode()[:_LONGEST].decode(errors="ignore")
    return f"{safe}_" if not safe or _DEVICE.fullmatch(safe) else safe


def named_apart(names: Iterable[str]) -> dict[str, str]:
    """Return a file name of its own for each name, even for those that differ only in case or in signs."""
    used, files = set(), {}
    for name in dict.fromkeys(names):
        file, count = file_name(name), 1
        while file in used:
            count += 1
            file = f"{file_name(name)}_{count}"
        used.add(file)
        files[name] = file
    return files

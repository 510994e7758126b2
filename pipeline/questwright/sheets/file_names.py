"""Names for output files that every system accepts."""

import re

_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows keeps these for itself, whatever follows the dot."""


def file_name(name: str) -> str:
    safe = re.sub("[^a-z0-9-]", "_", name.lower())
    return f"{safe}_" if not safe or _DEVICE.fullmatch(safe) else safe

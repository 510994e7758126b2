"""Questwright: a compiler for tabletop game content."""

from importlib import import_module

__version__ = "0.1.0"
__all__ = [
    "Bundle",
    "ContentError",
    "DamagedFileError",
    "Diagnostic",
    "NewerFormatError",
    "QuestwrightError",
    "Report",
    "Severity",
    "check",
    "compile",
    "load",
    "render",
    "smoke",
]


def __getattr__(name: str) -> object:
    """Load the API on first use, since every command imports this module. `__init__.pyi` has the types."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

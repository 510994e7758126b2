"""Checks, what they find, and where."""

from questwright.diagnostics.checks import Check, Finding, Severity, Stage, check, checks_in, repeats
from questwright.diagnostics.model import Diagnostic, Place
from questwright.diagnostics.suggest import Suggester, did_you_mean

__all__ = [
    "Check",
    "Diagnostic",
    "Finding",
    "Place",
    "Severity",
    "Stage",
    "Suggester",
    "check",
    "checks_in",
    "did_you_mean",
    "repeats",
]

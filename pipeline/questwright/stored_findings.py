"""Findings as JSON, so that the cache can keep them."""

from questwright.diagnostics import Check, Finding, Severity, Stage
from questwright.diagnostics.checks import address
from questwright.game import Witness
from questwright.records import At, Json


def stored_finding(found: Finding | Witness) -> Json:
    if isinstance(found, Witness):
        return stored_finding(found.finding) | {"game": [dict(found.setup), found.seed, list(found.keys)]}
    check = found.check
    return {
        "message": found.message,
        "at": address(found.at),
        "related": [address(where) for where in found.related],
        "hint": found.hint,
        "on-key": found.on_key,
        "check": check and [check.name, check.severity, check.doc, check.breaks_engine, check.stage],
    }


def restored_finding(stored: Json) -> Finding | Witness:
    check = None
    if stored["check"]:
        name, severity, doc, breaks_engine, stage = stored["check"]
        check = Check(name, Severity(severity), doc, breaks_engine, Stage(stage))
    related = [At(at) for at in stored["related"]]
    finding = Finding(stored["message"], At(stored["at"]), related, stored["hint"], stored["on-key"], check)
    return Witness(finding, *stored["game"]) if "game" in stored else finding

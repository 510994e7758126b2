"""`questwright explain`."""

import inspect

import click

from questwright.cli import console
from questwright.diagnostics import did_you_mean
from questwright.diagnostics.reports import how_to_allow
from questwright.errors import QuestwrightError
from questwright.steps.registry import all_checks


@click.command("explain")
@click.argument("name", metavar="[CHECK]", required=False)
def command(name: str | None) -> None:
    """Say what CHECK finds and why it matters, with an example. With no CHECK, list them all."""
    checks = all_checks()
    if name is None:
        width = max(map(len, checks))
        console.say(*(f"{each.name:{width}}  {each.summary}" for each in checks.values()))
        return
    if name not in checks:
        hint = did_you_mean(name, checks) or '"questwright explain" lists them.'
        raise QuestwrightError(f'there is no check "{name}". {hint}')
    check = checks[name]
    console.say(f"{check.severity}[{name}]", "", inspect.cleandoc(check.doc), "", how_to_allow(check))

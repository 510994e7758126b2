"""The wordings of lasting rules, which follow from a game's terms and their phrases.

| Symbol | Is | Means |
|---|---|---|
| `trigger` | What follows "each time" | An `Ability` with its `when`, and perhaps its `if` |
| `event` | One that may also follow "if", as it cannot be taken for a state | The same |
| `standing` | A modifier or a switch | An `Ability` |
| `ability` | A whole sentence | An `Ability` |
| `subject-NAME` | What has a quantity, such as "behaviours with [fire]" | A tuple of its conditions |
| `changes-to-NAME` | Such as "+1 [damage] and +2 [range]" | An `Ability` with its `modify` or `set` |
"""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from questwright.rules.abilities import Ability, Limit
from questwright.rules.conditions import AllOf, Not
from questwright.rules.language import Condition, Effects
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings
from questwright.rules.terms import Terms
from questwright.rules.wording import Voice, Wording

Conditions = tuple[Condition[Any], ...]
_SORTS = {"trigger": "response", "replaced": "replacement"}
"""The symbol of each sort of moment, and of what follows it."""


def abilities(words: Wording) -> Wordings:
    wordings = Wordings()
    _triggers(wordings, words)
    _modifiers(wordings, words)
    wordings.same("ability", "<it:standing>", printed=True)
    wordings.rule("ability", words.say("if", condition="<condition>", do="<standing>"), printed=True)(_while)
    wordings.rule(
        "ability",
        "(while | when | as long as) <condition> <standing>",
        "<standing> (if | while | when | as long as) <condition>",
    )(_while)
    wordings.rule("ability", "unless <condition> <standing>", "<standing> unless <condition>")(
        lambda _, condition, standing: narrowed(standing, Not(condition))
    )
    wordings.rule("one-ability", "<ability>", printed=True)(lambda _, ability: (ability,))
    wordings.joined("abilities", "one-ability", ";", printed=True)
    return wordings


def narrowed(ability: Ability, *conditions: Condition[Any] | None) -> Ability:
    """Return an ability that applies only where some more conditions hold."""
    needed = tuple(each for each in (*conditions, ability.if_) if each)
    return replace(ability, if_=AllOf(needed) if len(needed) > 1 else next(iter(needed), None))


def _while(_: Context, condition: Condition[Any], standing: Ability) -> Ability:
    return narrowed(standing, condition)


def _triggers(wordings: Wordings, words: Wording) -> None:
    own = words.voice is Voice.YOUR
    actor = words.say("who-your" if own else "who-any")
    for name, moment in words.terms.moments.items():
        if f"when-{name}" in words.phrases:
            wordings.means(
                "trigger", Ability(when=name), words.say(f"when-{name}", actor=actor), printed=True
            )
        if moment.replaceable:
            happening = words.say(f"instead-{name}", actor=actor)
            wordings.means("replaced", Ability(instead=name), happening, printed=True)
    wordings.same("trigger", "<it:event>")
    for period in words.terms.periods:
        key = f"per-{period}"
        wordings.means("limit", Limit(period), words.plural(key, 1), printed=True)
        wordings.means("limit", Limit(period, 2), words.plural(key, 2), printed=True)
        wordings.rule("limit", words.plural(key, 99).replace("99", "<n>"), printed=True)(
            lambda _, n, period=period: Limit(period, n)
        )
    instead = words.say("instead", do="<do:sequence>")
    for symbol, do in (("response", "<do:sequence>"), ("replacement", instead)):
        wordings.rule(symbol, words.say("if", condition="<condition>", do=do), printed=True)(_response)
        wordings.rule(symbol, do, printed=True)(_response)
    wordings.rule("replacement", "[if <condition>] (<do:sequence> instead | instead <do:sequence>)")(
        _response
    )

    each_time = "(each time | every time | when | whenever | at | after)"
    for personal, (trigger, symbol) in product((False, True), _SORTS.items()):
        response = f"<response:{symbol}@that>" if personal and not own else f"<response:{symbol}>"
        blanks = {"when": f"<trigger:{trigger}>", "do": response, "limit": "<limit>"}
        always = partial(_triggered, words.terms, personal)
        once = partial(always, once=True)
        for phrase, meaning in (("when", always), ("when-limited", always), ("when-once", once)):
            wordings.rule("ability", words.say(phrase, **blanks), printed=True)(meaning)
        wordings.rule("ability", f"[<limit>] {each_time} <trigger:{trigger}> {response}")(always)
        wordings.rule(
            "ability", f"(once [only] {each_time} | the first time) <trigger:{trigger}> {response}"
        )(once)
        if symbol == "response":
            wordings.rule("ability", f"[<limit>] if <trigger:event> {response}")(always)
            # Only one clause may come first: it would not be clear how many the trigger governs.
            deed = "<do:effect@that>" if personal and not own else "<do:effect>"
            wordings.rule("ability", f"[<limit>] {deed} {each_time} <trigger>")(
                lambda context, do, always=always, **rest: always(context, response=(None, do), **rest)
            )
        else:
            wordings.rule("ability", f"[<limit>] if <trigger:replaced> {response}")(always)


def _response(
    _: Context, do: Effects, condition: Condition[Any] | None = None
) -> tuple[Condition[Any] | None, Effects]:
    return condition, do


def _triggered(
    terms: Terms,
    personal: bool,
    _: Context,
    trigger: Ability,
    response: tuple[Condition[Any] | None, Effects],
    limit: Limit | None = None,
    once: bool = False,
) -> Ability | None:
    """The response was read as concerning one actor if `personal`, so the moment must be of that sort."""
    if terms.moments[trigger.when or trigger.instead or ""].personal != personal:
        return None
    condition, do = response
    ability = replace(trigger, if_=condition, do=do, once=once or trigger.once, limit=limit or trigger.limit)
    return narrowed(ability, trigger.if_)


def _modifiers(wordings: Wordings, words: Wording) -> None:
    conjunction = words.say("and")
    for name, quantity in words.terms.quantities.items():
        symbol = f"change-to-{quantity.subject}"
        wordings.rule(symbol, f"<signed> {quantity.icon}", printed=True)(
            lambda _, signed, name=name: Ability(modify={name: signed})
        )
        exactly = words.phrases.say("exactly", min="<n>")
        for text, printed in ((f"{exactly} {quantity.icon}", True), (f"<n> {quantity.icon}", False)):
            wordings.rule(symbol, text, printed=printed)(lambda _, n, name=name: Ability(set={name: n}))
    for subject in words.terms.subjects:
        changes, noun = f"changes-to-{subject}", _subject(subject, words)
        if noun:
            wordings.means(f"subject-{subject}", (), words.say(f"subject-{subject}"), printed=True)
        wordings.same(changes, f"<it:change-to-{subject}>", printed=True)
        more = [f"<first:change-to-{subject}> {between} <rest:{changes}>" for between in ("", conjunction)]
        wordings.rule(changes, *more, printed=True)(_together)
        if f"modify-{subject}" in words.phrases:
            said = words.say(f"modify-{subject}", subject=noun, amounts=f"<changes:{changes}>")
            wordings.rule("modifier", said, printed=True)(modifier)
    wordings.same("modifiers", "<it:modifier>", printed=True)
    wordings.rule("modifiers", f"<first:modifier> {conjunction} <rest:modifiers>", printed=True)(_together)
    wordings.same("standing", "<it:modifiers>", printed=True)
    for name, switch in words.terms.switches.items():
        if f"switch-{name}" in words.phrases:
            said = words.say(f"switch-{name}", subject=_subject(switch.subject, words))
            wordings.rule("standing", said, printed=True)(partial(modifier, changes=Ability(switch=name)))


def _subject(name: str, words: Wording) -> str:
    return f"<subject:subject-{name}>" if f"subject-{name}" in words.phrases else ""


def modifier(_: Context, changes: Ability, subject: Conditions = ()) -> Ability:
    return narrowed(changes, *subject)


def _together(_: Context, first: Ability, rest: Ability) -> Ability | None:
    if first.if_ != rest.if_ or bool(first.set) != bool(rest.set) or set(first.terms()) & set(rest.terms()):
        return None
    return replace(first, modify={**first.modify, **rest.modify}, set={**first.set, **rest.set})

"""Words that a transcriber typed into the wrong field. Each move is noted for the author."""

import re

from questwright.games.monster_hunter.importers.datatool.document import Texts, english
from questwright.games.monster_hunter.importers.datatool.review import Row
from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.games.monster_hunter.importers.english.narration import links_in
from questwright.games.monster_hunter.importers.english.reader import parse
from questwright.rules import Effects
from questwright.rules.language import destinations
from questwright.rules.sentences.splitting import split


def _sentences(text: str) -> list[str]:
    return [text[sentence.start : sentence.end] for sentence in split(text)]


def whole_story(title: Texts, title_rule: Texts, story: Texts, names: FileNames) -> Texts | None:
    """Return the story, if its first lines were typed as the title and the title's rule."""
    rule = english(title_rule)
    runs_on = rule[:1].islower() and english(title)[-1:].isalpha() and english(story)[:1].islower()
    if not runs_on or any(parse("sentence", sentence, names) for sentence in _sentences(rule)):
        return None
    return {
        tag: " ".join(filter(None, (title.get(tag), title_rule.get(tag), words)))
        for tag, words in story.items()
    }


def whole_condition(prompt: Texts, condition: Texts, row: Row) -> tuple[Texts, Texts]:
    """Take a condition in brackets, or the first line of one, from a prompt."""
    words, rest = english(prompt), english(condition)
    if rest.count(")") > rest.count("("):
        found = re.search(r"(?m)^\([^)\n]*$", words)
    else:
        found = (
            None
            if rest
            else re.search(r"(?i)\([^()]*\b(?:only|cannot)\b[^()]*\b(?:option|if)\b[^()]*\)", words)
        )
    if not found or "en" not in prompt:
        return prompt, condition
    row.doubts.append("the condition stood in the prompt, in whole or in part")
    left = (words[: found.start()] + words[found.end() :]).strip()
    return _with_english(prompt, left), condition | {"en": f"{found[0]} {rest}".strip()}


def condition_in_rules(rules: Texts, names: FileNames) -> tuple[Texts, Texts]:
    """Part rules from a sentence among them that says when the option may be chosen."""
    words = rules.get("en", "")
    for sentence in _sentences(words):
        about_choosing = re.search(r"(?i)\bthis\s+(option|path)\b", sentence)
        if about_choosing and parse("requirement", sentence, names):
            return _with_english(rules, words.replace(sentence, "").strip()), {"en": sentence}
    return rules, {}


def rules_in_prompt(prompt: Texts, do: Effects, names: FileNames, row: Row) -> tuple[Texts, str]:
    """Part a prompt from the rules in it. "Start the hunt." is only a prompt if the rules lead elsewhere."""
    words = english(prompt)
    if any(sentence.row for sentence in split(words)) and links_in(words) and not destinations(do):
        row.doubts.append("the rules stood in the prompt")
        return {tag: each for tag, each in prompt.items() if len(prompt) > 1}, words
    rules = [sentence for sentence in _sentences(words) if _is_stray_rule(sentence, do, names)]
    row.doubts += [f'"{" ".join(sentence.split())}" stood in the prompt, and is played' for sentence in rules]
    for sentence in _sentences(words):
        if sentence not in rules and re.search("[0-9]", sentence):
            row.doubts.append(f'"{" ".join(sentence.split())}" stands in the prompt, and is not played')
    if rules and prompt.keys() == {"en"}:
        prompt = _with_english(prompt, " ".join(each for each in _sentences(words) if each not in rules))
    return prompt, "\n".join(rules)


def _is_stray_rule(sentence: str, do: Effects, names: FileNames) -> bool:
    effects: Effects = parse("sentence", sentence, names) or ()
    if links_in(sentence) or destinations(effects):
        return not destinations(do)
    # "Sharpen your weapon." is as good a prompt as a rule, but no prompt counts things or names a card.
    is_exact = any(token.stem.isdecimal() or token.stem == "card" for token in names.tokens(sentence))
    return is_exact and any(effect not in do for effect in effects)


def _with_english(texts: Texts, words: str) -> Texts:
    return {tag: each for tag, each in (texts | {"en": words}).items() if each}

"""The check for a rule that stands where only a story should."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from questwright.diagnostics import Check, Finding, Severity
from questwright.link.content import Content
from questwright.records import Text
from questwright.rules.language import Rule, every
from questwright.rules.vocabulary import Vocabulary

RULE_IN_STORY = Check(
    "rule-in-story",
    Severity.WARNING,
    """An entry's story has a sentence that is a rule, and the entry does not do what it says.

    Players will follow it, but it is not checked, and the engine does not play it.

    Bad:   story: The path forks. Go to entry 4.
    Good:  {story: The path forks., do: Go to entry 4.}
    """,
)
_COUNTS = re.compile(r"(\w+) [0-9]+(?!st|nd|rd|th|[0-9])")
"""A number that is no ordinal, and the word before it."""


def rules_in_stories(
    stories: Iterable[tuple[Text | None, Sequence[Rule]]], vocabulary: Vocabulary, content: Content[Any]
) -> Iterator[Finding]:
    """Each story comes with its entry's rules. The grammar is loaded only if one counts as rules do."""
    counting = [(story, rules) for story, rules in stories if story and _COUNTS.search(story)]
    leads = _words_before_blanks(vocabulary) if counting else set()
    suspects = [each for each in counting if leads.intersection(_COUNTS.findall(each[0].lower()))]
    if not suspects:
        return
    from questwright.rules.sentences.stories import Stories

    reader = Stories(vocabulary, content.records)
    for story, rules in suspects:
        played = list(every(rules))
        for words, effects in reader.rules_in(story):
            if any(effect not in played for effect in effects):
                message = f'"{" ".join(words.split())}" is a rule, but it stands in the story'
                yield RULE_IN_STORY.found(message, story.at, hint='Move it to "do".')
                break


def _words_before_blanks(vocabulary: Vocabulary) -> set[str]:
    """Return words such as the "discard" of "discard {count} cards", and those of a link."""
    files = (folder / "en.toml" for folder in vocabulary.phrase_folders)
    found = {word for file in files for word in re.findall(r"(\w+) \{", file.read_text(encoding="utf-8"))}
    found -= {"the", "a"}  # These come before names.
    return found | {word.removesuffix("s") for word in found} | {"entry", "section"}

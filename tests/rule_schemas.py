"""Writes each game's `_rules.schema.json` from its verbs: `python -m tests.rule_schemas`.

`check` makes the same schema as it runs. The files are for people and for other validators.
"""

import json

from questwright.game import find_game, game_ids
from questwright.rules.schema import rules_schema


def files():
    made = {}
    for game in map(find_game, game_ids()):
        if game.schemas and (vocabulary := getattr(game.model, "vocabulary", None)):
            text = json.dumps(rules_schema(vocabulary), indent=2, ensure_ascii=False)
            made[game.schemas / "_rules.schema.json"] = text + "\n"
    return made


if __name__ == "__main__":
    for file, text in files().items():
        file.write_text(text, encoding="utf-8", newline="\n")

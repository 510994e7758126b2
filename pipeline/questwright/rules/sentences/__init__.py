"""Reading rules from English. Nothing here is loaded for a pack that has no sentences.

| Module | Job |
|---|---|
| `words`, `patterns`, `chart`, `names` | Tokens, the notation of patterns, the parser, and records' names |
| `printed` | The pattern of each verb, found by printing it |
| `structure`, `abilities` | Sequences, choices, conditions, dice and lasting rules, for every game |
| `grammar` | All of those and a game's looser wordings, as one grammar |
| `splitting`, `tables`, `reader` | A text of many sentences |
| `suggestions` | The sentences that complete a prefix, or are nearest to a wrong one |
| `stories`, `listing` | Rules that stand in a story; every wording, for the reference |
| `source` | What the linker and editors call |
"""

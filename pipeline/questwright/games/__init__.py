"""The games that ship with Questwright. Each registers under `questwright.games`."""

"""Decoding a rule with Monster Hunter's verbs."""

from functools import partial

from questwright import records
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY

decode = partial(records.decode, vocabulary=VOCABULARY)

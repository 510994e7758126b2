"""The schemas that describe a game's content: its own, or those that a pack brings."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

from questwright.errors import QuestwrightError
from questwright.game import Game
from questwright.link.manifest import pack_holding, read_lineage
from questwright.link.shorthand import Sentences
from questwright.records import Json
from questwright.rules import Vocabulary
from questwright.rules.schema import rules_schema
from questwright.schema.catalog import Catalog, catalog_of, schemas_in
from questwright.schema.editors import with_unquoted_text
from questwright.schema.shorthand import with_shorthand
from questwright.schema.uses import ADVENTURES


def game_for(game: Game, schemas: Mapping[str, Json]) -> Game:
    """Return a game with what a pack's `uses` adds to it."""
    if ADVENTURES not in schemas:
        return game
    from questwright.adventures.gamebook.game import WithAdventures

    return WithAdventures(game)


def catalog_for(game: Game, schemas: Mapping[str, Json]) -> Catalog:
    if game.schemas:
        return _game_catalog(game.schemas, getattr(game.model, "vocabulary", None))
    from questwright.schema.pack_schemas import pack_catalog

    catalog = pack_catalog(schemas)
    if ADVENTURES in schemas:
        from questwright.adventures.gamebook.verbs import VOCABULARY

        catalog.sentences = partial(sentences_of, VOCABULARY)
    return catalog


@cache
def _game_catalog(folder: Path, vocabulary: Vocabulary | None) -> Catalog:
    rules = {"_rules": rules_schema(vocabulary)} if vocabulary else {}
    catalog = catalog_of(schemas_in(folder) | rules)
    catalog.sentences = partial(sentences_of, vocabulary) if vocabulary else None
    return catalog


def sentences_of(vocabulary: Vocabulary, records: Mapping[str, Mapping[str, Json]]) -> Sentences:
    """Load the grammar, which only a pack with sentences needs."""
    from questwright.rules.sentences.source import PackSentences

    return PackSentences(vocabulary, records)


def editor_schema(game: Game, pack: Path | None = None) -> Json:
    """Where packs bring the schemas, use those of `pack`, of the pack we are in, or of the starter."""
    schemas: Mapping[str, Json] = {}
    if not game.schemas and (folder := pack or pack_holding(Path.cwd()) or game.starter):
        from questwright.link.own_schemas import read_schemas

        lineage = read_lineage(folder)
        if not (schemas := read_schemas(lineage.packs).schemas if lineage.whole else {}):
            raise QuestwrightError(f'{folder} has no usable schemas. "questwright check" says why.')
    schema = catalog_for(game, schemas).source_schema(f"Questwright: {game.name}")
    return with_unquoted_text(with_shorthand(schema))

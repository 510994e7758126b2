"""The items of `sources` in pack.yaml."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from questwright.diagnostics import did_you_mean
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding
from questwright.link.manifest import Manifest
from questwright.schema.checks import SCHEMA
from questwright.sources.files import is_spreadsheet
from questwright.sources.model import SourceAt, fold
from questwright.sources.paths import as_tuple, file_matcher


@dataclass(frozen=True, slots=True)
class SourceMap:
    """Which files hold a kind, and how. Without a `kind`, they are Questwright's own source files."""

    files: tuple[str, ...]
    except_: tuple[str, ...] = ()
    kind: str = ""
    worksheet: str = ""
    records: str = ""
    schema: str = ""
    id: tuple[str, ...] | None = None
    """None leaves the choice to each record's form; no fields at all means that records are numbered."""
    copies: str = ""
    art: str = ""
    cards: bool | None = None
    refs: Mapping[str, str | list[str]] = field(default_factory=dict)
    at: SourceAt | None = field(default=None, compare=False)

    @property
    def fields(self) -> list[str]:
        """The fields that it names."""
        return [name for name in (*(self.id or ()), self.copies, self.art, *self.refs) if name]

    def spelt_as(self, keys: Iterable[str]) -> "SourceMap":
        """A spreadsheet's headings are read as its schema spells them, and so are the fields named here."""
        if not all(map(is_spreadsheet, self.files)):
            return self
        spellings = {fold(key): key for key in keys}

        def spelt(name: str) -> str:
            return spellings.get(fold(name), name)

        return replace(
            self,
            id=self.id and tuple(map(spelt, self.id)),
            copies=spelt(self.copies),
            art=spelt(self.art),
            refs={spelt(path): kinds for path, kinds in self.refs.items()},
        )

    def select(self, names: Iterable[str]) -> list[str]:
        wanted, unwanted = file_matcher(self.files), file_matcher(self.except_)
        return [name for name in names if wanted(name) and not unwanted(name)]

    def missing_worksheet(self, names: Iterable[str]) -> SourceFinding:
        message = f'no worksheet "{self.worksheet}" with anything in it'
        return SourceFinding(
            UNKNOWN_REFERENCE, message, self.key_at("worksheet"), did_you_mean(self.worksheet, names)
        )

    def keys_for_custom_games(self) -> Iterator[SourceFinding]:
        """Report the keys that a game with kinds of its own has no use for."""
        for key in ("schema", "id", "copies", "art", "cards", "refs"):
            if getattr(self, key):
                message, hint = f'"{key}" is only for custom games', "This game's schemas name the fields."
                yield SourceFinding(SCHEMA, message, self.key_at(key), hint)

    def key_at(self, *steps: str) -> SourceAt:
        assert self.at
        return self.at._replace(steps=(*self.at.steps, *steps))


def source_maps(pack: Manifest) -> list[SourceMap]:
    maps = []
    for index, written in enumerate(pack.get("sources", ())):
        plain = {key: value for key, value in written.items() if key not in ("files", "except", "id")}
        files, others = as_tuple(written["files"]), as_tuple(written.get("except", []))
        id_fields = as_tuple(written["id"]) if "id" in written else None
        maps.append(SourceMap(files, others, id=id_fields, at=pack.at("sources", index), **plain))
    return maps

"""A compiled pack, as engines and sheets read it."""

import base64
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeVar

from questwright.records import MANIFEST, Json, Languages, Located, Text, decode, decode_content

FORMAT = 1
Model = TypeVar("Model")


@dataclass(frozen=True, slots=True)
class CardSet(Located):
    code: str
    total: int | None = None


@dataclass(frozen=True, slots=True)
class PackInfo(Located):
    """What the bundle keeps of `pack.yaml`. Sets, icons, fonts and layouts include the extended packs'."""

    id: str
    name: Text
    language: str = "en"
    origin: str = ""
    credits: Text | None = None
    extends: tuple[str, ...] = ()
    sets: tuple[CardSet, ...] = ()
    icons: Mapping[str, str] = field(default_factory=dict)
    """Asset hashes, by icon name."""
    fonts: tuple[str, ...] = ()
    """Asset hashes."""
    typefaces: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Asset hashes, for `body` and for `title`."""
    markup: Mapping[str, str] = field(default_factory=dict)
    """`markdown` or `html`, by the id of each pack whose texts are marked up."""
    layouts: Mapping[str, Any] = field(default_factory=dict)
    """Card layouts, by kind."""


@dataclass(frozen=True, slots=True)
class Asset:
    media_type: str
    data: bytes


def canonical(value: Json) -> bytes:
    """Return the one spelling of a JSON value: sorted keys, no spaces, UTF-8."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def _frozen(value: Json) -> Json:
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(value[key]) for key in sorted(value)})
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class Bundle:
    """A pack with those it extends merged in. Everything it gives is read-only."""

    def __init__(self, document: Mapping[str, Json]) -> None:
        self._document = {key: value for key, value in document.items() if key != "sha256"}
        self._views: dict[tuple[type, Languages], Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Bundle, (self._document,)

    @property
    def format(self) -> int:
        return int(self._document["format"])

    @property
    def game(self) -> str:
        return str(self._document["game"])

    @cached_property
    def sha256(self) -> str:
        import hashlib

        return hashlib.sha256(canonical(self._document)).hexdigest()

    @cached_property
    def pack(self) -> PackInfo:
        return self.pack_in(None)

    @cached_property
    def content(self) -> Mapping[str, Sequence[Mapping[str, Json]]]:
        """Each kind's records as JSON values, in order of id."""
        content: Mapping[str, Sequence[Mapping[str, Json]]] = _frozen(self._document["content"])
        return content

    @property
    def schemas(self) -> Mapping[str, Json]:
        """A copy of the schemas that the pack brought, by kind."""
        schemas: Mapping[str, Json] = json.loads(canonical(self._document.get("schemas", {})))
        return schemas

    def languages(self, language: str | None) -> Languages:
        """Return the order in which to look for a text: the wanted language, the pack's own, English."""
        own = self._document["pack"]["language"]
        return (language or own, own, "en")

    def pack_in(self, language: str | None) -> PackInfo:
        return decode(PackInfo, _frozen(self._document["pack"]), MANIFEST, self.languages(language))

    def view(self, model: type[Model], language: str | None = None) -> Model:
        """Return the content as a game's typed model, with its texts in one language."""
        key = (model, self.languages(language))
        if key not in self._views:
            self._views[key] = decode_content(model, self._document["content"], key[1])
        view: Model = self._views[key]
        return view

    def asset(self, sha256: str) -> Asset:
        stored = self._document["assets"][sha256]
        return Asset(stored["type"], base64.b64decode(stored["data"]))

    def has_asset(self, sha256: str) -> bool:
        return sha256 in self._document["assets"]

    def to_bytes(self) -> bytes:
        return canonical({**self._document, "sha256": self.sha256}) + b"\n"

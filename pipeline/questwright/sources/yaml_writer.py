"""Plain values as YAML that is pleasant to read. ruamel.yaml writes it; this chooses the style."""

import io
import json
import re
from collections.abc import Mapping

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, FoldedScalarString

from questwright.records import Json

WIDTH = 100
_NO_WRAPPING = 2**30
_TRUTH_WORDS = ("true", "false", "yes", "no", "on", "off")
_ENDS_A_SENTENCE = re.compile(r' [^ "]*[.!?…]"')


class _Representer(RoundTripRepresenter):
    """Writes null as a word, since an empty value reads back as empty text."""


_Representer.add_representer(type(None), SafeRepresenter.represent_none)


def to_yaml(document: Mapping[str, Json], comment: str = "") -> str:
    """Return the text of a source file, with `comment` above it.

    Short values share a line, prose is folded, and a blank line follows a record that takes several lines.
    """
    text = _dump({_text(key): _styled(value, len(key), records=True) for key, value in document.items()})
    text = re.sub(r"(?m)^(    .*\n)(?=  - )", r"\1\n", text)
    printable = ("".join(filter(str.isprintable, line)) for line in comment.splitlines())
    heading = "".join(f"# {line}".rstrip() + "\n" for line in printable)
    return f"{heading}\n{text}" if heading else text


def to_flow(value: Json) -> str:
    """Return a value on one line."""
    return _dump(_on_one_line({"key": value})).removeprefix("{key: ").removesuffix("}\n")


def to_cell(value: Json) -> str:
    """Return a value on one line, or a long list with an item on each."""
    line = to_flow(value)
    if len(line) <= WIDTH or not isinstance(value, list):
        return line
    return "\n".join(f"- {to_flow([item])[1:-1]}" for item in value)


def _dump(value: Json) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = _NO_WRAPPING
    yaml.Representer = _Representer
    yaml.dump(value, text)
    return text.getvalue()


def _styled(value: Json, indent: int, *, records: bool = False, item_of_list: bool = False) -> Json:
    """Mark what fits on a line as such, and fold long texts. A list of `records` gives each a line."""
    if isinstance(value, str):
        return _prose(value, WIDTH - indent)
    written = json.dumps(value, ensure_ascii=False, allow_nan=False)
    fits = indent + len(written) - written.count('"') < WIDTH - 2 and not _ENDS_A_SENTENCE.search(written)
    if isinstance(value, Mapping) and (not fits or (item_of_list and len(value) == 1)):
        return {_text(key): _styled(item, indent + 2) for key, item in value.items()}
    if isinstance(value, list | tuple) and (not fits or (records and "{" in written)):
        return [_styled(item, 4 if records else indent + 2, item_of_list=True) for item in value]
    return _on_one_line(value)


def _on_one_line(value: Json) -> Json:
    marked: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        marked = CommentedMap({_on_one_line(key): _on_one_line(item) for key, item in value.items()})
    elif isinstance(value, list | tuple):
        marked = CommentedSeq([_on_one_line(item) for item in value])
    elif isinstance(value, str) and (":" in value or "?" in value):
        return DoubleQuotedScalarString(value)  # Many parsers refuse these bare inside brackets.
    else:
        return _text(value)
    marked.fa.set_flow_style()
    return marked


def _text(value: Json) -> Json:
    if isinstance(value, str) and (value.lower() in _TRUTH_WORDS or not value.isprintable()):
        return DoubleQuotedScalarString(value)
    return value


def _prose(text: str, room: int) -> Json:
    lines = text.split("\n")
    tidy = all(line == line.strip() and re.sub("[\xa0\u202f]", "", line).isprintable() for line in lines)
    if not tidy or text != text.strip() or (len(lines) == 1 and len(text) <= room):
        return _text(text)
    folded = FoldedScalarString(text)
    rows = re.finditer(rf"(?m).{{1,{max(room, 40)}}}(?:$|(?<=\S)( )(?=\S))", text)
    folded.fold_pos = [row.start(1) for row in rows if row[1]]
    return folded

"""A new pack: a game's starter, with editor settings and a CI workflow."""

import json
import re
import unicodedata
from importlib.metadata import distribution
from pathlib import Path

from questwright.errors import QuestwrightError
from questwright.game import Game
from questwright.outputs import write_new_folder
from questwright.records import Json
from questwright.shipped import shipped_packs
from questwright.sources.folder import MANIFEST_FILE
from questwright.sources.grid_writer import to_xlsx
from questwright.sources.yaml_writer import to_flow
from questwright.steps.catalogs import editor_schema
from questwright.steps.check import check_pack
from questwright.steps.export import workbook_of

WORKBOOK_FILE = "content.xlsx"
SCHEMA_FILE = ".vscode/questwright.schema.json"
_SETTINGS = {
    "yaml.schemas": {f"./{SCHEMA_FILE}": ["*.yaml", "*.yml", "!**/.github/**", "!.*.yaml"]},
    "json.schemas": [
        {"url": f"./{SCHEMA_FILE}", "fileMatch": ["*.json", "!*.schema.json", "!/.*/**", "!/build/**"]}
    ],
    "files.encoding": "utf8",
}
_WORKFLOW = """\
# Checks every push and pull request, and marks each fault at its line.
name: Questwright
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: pipx run --spec "${SOURCE:?Set QUESTWRIGHT_SOURCE}" questwright check --strict --format github
        env:
          # Where pip finds Questwright: git+ and its repository's address, or the address of a wheel.
          # Set the variable under Settings, Secrets and variables, Actions.
          SOURCE: ${{ vars.QUESTWRIGHT_SOURCE }}
"""
_REMOTE = re.compile(r"https://(?:[^/@]*@)?([\w.:-]+/[\w./~%+-]+)", re.ASCII)


def start_pack(game: Game, folder: Path, form: str = "yaml") -> list[str]:
    """Write the pack into `folder`, which must be new or empty, and return the names of its files."""
    if not game.starter or not (game.starter / MANIFEST_FILE).is_file():
        raise QuestwrightError(f'the game "{game.id}" has no starter pack.')
    paths = (path for path in sorted(game.starter.rglob("*")) if path.is_file())
    files = {path.relative_to(game.starter).as_posix(): path.read_bytes() for path in paths}
    files[MANIFEST_FILE] = _with_markup(_named(files[MANIFEST_FILE].decode(), folder.resolve().name)).encode()
    if form == "xlsx":
        _gather_in_workbook(game.starter, files)
    files |= {
        SCHEMA_FILE: as_file(editor_schema(game, game.starter)),
        ".vscode/settings.json": as_file(_SETTINGS),
        ".vscode/extensions.json": as_file({"recommendations": ["redhat.vscode-yaml"]}),
        ".github/workflows/questwright.yml": _workflow().encode(),
        ".gitignore": b"/build/\n",
    }
    write_new_folder(folder, files)
    return list(files)


def _gather_in_workbook(starter: Path, files: dict[str, bytes]) -> None:
    """Put one workbook in the place of the starter's source files."""
    checked = check_pack(starter)
    workbook = workbook_of(checked, spare_columns=True, spare_sheets=True)
    assert checked.linker
    sources = {item.source.file for item in checked.linker.own_files.items}
    for name in [name for name in files if checked.linker.own.shown(name) in sources]:
        del files[name]
    files[WORKBOOK_FILE] = to_xlsx(workbook.sheets, workbook.columns())


def as_file(document: Json) -> bytes:
    return f"{json.dumps(document, indent=2)}\n".encode()


def _workflow() -> str:
    """Unless the repository says otherwise, install from where this copy came, if others can reach that."""
    origin = json.loads(distribution("questwright").read_text("direct_url.json") or "{}")
    if not (remote := _REMOTE.fullmatch(origin.get("url", ""))):
        return _WORKFLOW
    source = f"https://{remote[1]}"
    if vcs := origin.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    return _WORKFLOW.replace("_SOURCE }}", f"_SOURCE || '{source}' }}}}")


def _with_markup(manifest: str) -> str:
    """A new pack has no old text whose meaning could change, so it may use Markdown."""
    if re.search("^markup:", manifest, re.MULTILINE):
        return manifest
    line = "markup: markdown   # **bold**, *italic* and lists in texts."
    return re.sub(r"(?m)^game:.*?(\r?\n)", lambda found: found[0] + line + found[1], manifest, count=1)


def _named(manifest: str, folder_name: str) -> str:
    """Name the pack for its folder. Its id must differ from any pack's that it may extend."""
    letters = unicodedata.normalize("NFKD", folder_name).encode("ascii", "ignore").decode().lower()
    pack_id = "-".join(re.findall("[a-z0-9]+", letters[:80])) or "my-pack"
    pack_id = f"my-{pack_id}" if pack_id in shipped_packs() else pack_id
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", folder_name)[:40])
    name = " ".join(word[0].upper() + word[1:] for word in words) or "My Pack"
    values = {"id": to_flow(pack_id), "name": to_flow(name)}
    line = re.compile(r"^(id|name): .*?( +#.*)?$", re.MULTILINE)
    return line.sub(lambda found: f"{found[1]}: {values[found[1]]}{found[2] or ''}", manifest)

"""`render` and `cards`, as an author runs them."""

import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.sheets.support import HOSTILE, append, edit, ink_of, pages, text_of

CARDS = Path("build/core/cards")
PDF = CARDS / "cards.pdf"
STORY = "A spark leaps from the kettle."


@pytest.fixture
def pack(copy_pack):
    return copy_pack("core")


def numbers():
    return [int(number) for number in re.findall(r"CORE · (\d)/9", text_of(PDF))]


def test_there_is_one_card_for_each_printed_number(run, pack):
    assert run("cards", pack).exit_code == 0
    assert numbers() == [1, 2, 3, 4]
    assert text_of(PDF).count("Ember") == 3


def test_cards_are_chosen_by_kind_and_number(run, pack):
    run("cards", pack, "--numbers", "1,3-4")
    assert numbers() == [1, 3, 4]
    assert "Herb" not in text_of(PDF)
    run("cards", pack, "--kind", "herbs")
    assert numbers() == []
    assert "Nettle" in text_of(PDF)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--kind spell", 'Did you mean "spells"?'),
        ("--monster wolf", 'no card has the group "wolf"'),
        ("--numbers 9-2", "rising run"),
        ("--numbers 8", "no card matches"),
        ("--bleed nan", "0 to 5"),
        ("--back-offset 3", "such as 1.5,-2"),
        ("--back-offset nan,0", "at most 10 mm"),
        ("--back-offset 1,1 --backs fold", "two-sided"),
        ("--language ../fr", "not a language tag"),
        ("--changed-since old.json", "old.json"),
    ],
)
def test_a_wrong_call_says_what_to_type_and_writes_nothing(run, pack, arguments, said):
    result = run("cards", pack, *arguments.split())
    assert (result.exit_code, said in result.stderr, CARDS.exists()) == (2, True, False)


def test_changed_since_prints_only_what_looks_different(run, pack):
    run("compile", pack, "--out", "old")
    since = ("cards", pack, "--changed-since", "old/core/bundle.json")
    edit(pack / "tales.yaml", "willow", "birch")
    assert "0 of 6 cards" in run(*since).stdout
    assert not PDF.exists()
    edit(pack / "spells.yaml", "gain-potions: 2", "gain-potions: 3")
    edit(pack / "herbs.yaml", "name: Nettle}", "name: Nettle, copies: 3}")
    assert "3 of 8 cards" in run(*since).stdout
    assert (numbers(), text_of(PDF).count("Nettle")) == ([4], 2)


def test_changed_since_sees_a_new_back(run, pack):
    run("compile", pack, "--out", "old")
    append(pack / "pack.yaml", "layouts: {herbs: {back: [text: {at: [5, 5, 50, 9], words: Weed}]}}")
    assert "2 of 6 cards" in run("cards", pack, "--changed-since", "old/core/bundle.json").stdout


def test_images_have_the_chosen_resolution(run, pack):
    run("cards", pack, "--png", "--dpi", 254, "--bleed", 2, "--numbers", "3-4")
    names = [file.name for file in sorted((CARDS / "png/spells").iterdir())]
    assert names == ["ember.3.back.png", "ember.3.face.png", "rime.4.back.png", "rime.4.face.png"]
    with Image.open(CARDS / "png/spells/rime.4.face.png") as image:
        assert (image.size, image.info["dpi"]) == ((670, 920), pytest.approx((254, 254)))
        assert image.getpixel((0, 0))[:3] != (255, 255, 255)


def test_low_ink_uses_a_fraction_of_the_ink_and_keeps_the_words_dark(run, pack):
    def darkness(*flags):
        run("cards", pack, "--dpi", 100, "--numbers", 1, *flags)
        with Image.open(CARDS / "png/spells/ember.1.face.png") as image:
            title = image.convert("L").crop((60, 10, 190, 35)).getextrema()
            return 255 - image.convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)), title

    (full, _), (low, (darkest, palest)) = darkness(), darkness("--low-ink")
    assert low < full / 4
    assert darkest < 100 < 250 < palest


def test_the_saved_object_names_files_that_exist(run, pack):
    run("cards", pack, "--tts")
    urls = re.findall('URL": "file:///(.*)"', (CARDS / "tts/core.json").read_text(encoding="utf-8"))
    assert urls
    assert all(Path(url).is_file() for url in urls)


def test_markup_prints_as_typed_on_cards_and_sheets(run, pack):
    name, story = " ".join(HOSTILE[:4]), " ".join(HOSTILE)
    edit(pack / "spells.yaml", "name: Ember", f"name: {json.dumps(name)}")
    edit(pack / "spells.yaml", STORY, json.dumps(story))
    assert run("cards", pack, "--tts").exit_code == run("render", pack).exit_code == 0
    for pdf in (PDF, Path("build/core/sheets/spells.pdf")):
        assert story in text_of(pdf)
        assert name in text_of(pdf).replace(story, "")
    assert f'"Nickname": "{name}"' in (CARDS / "tts/core.json").read_text(encoding="utf-8")


def test_text_shrinks_no_further_than_six_points_and_then_overflows(run, pack):
    def smallest(lines):
        shutil.copy(Path(__file__).parent.parent / "fixtures/packs/core/spells.yaml", pack)
        edit(pack / "spells.yaml", STORY, json.dumps("\n".join(["line"] * lines)))
        result = run("cards", pack, "--numbers", 1)
        letters = ink_of(pages(PDF)[0]).letters
        assert max(y for _, y, _ in letters) < 16.5 + 88
        return result, sorted(points for _, _, points in letters)[len(letters) // 2]

    assert smallest(9)[1] > 8
    assert 6 <= smallest(21)[1] < 7
    last_good = PDF.read_bytes()
    result, _ = smallest(25)
    assert result.exit_code == 1
    assert re.search(r'text-overflow.*card "Ember".*6 pt\n.*spells.yaml:7:12', result.stdout)
    assert PDF.read_bytes() == last_good


def test_an_allowed_overflow_prints(run, pack):
    edit(pack / "spells.yaml", "name: Ember", "name: " + "W" * 60)
    assert "spells.yaml:3:11" in run("cards", pack).stdout
    append(pack / "pack.yaml", "allow: [{check: text-overflow, record: ember, reason: A draft.}]")
    assert run("cards", pack).exit_code == 0
    assert numbers() == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("command", "pdf"), [("cards", PDF), ("render", Path("build/core/sheets/spells.pdf"))]
)
def test_a_missing_glyph_is_reported_until_the_pack_brings_a_font(run, pack, command, pdf):
    edit(pack / "spells.yaml", "name: Ember", "name: Żółć ě リ")
    result = run(command, pack)
    assert result.exit_code == 1
    assert re.search(r'missing-glyph.*"リ" \(U\+30EA\)\n.*spells.yaml:3:11', result.stdout)
    shutil.copy(Path(__file__).parent / "one-letter.ttf", pack)
    append(pack / "pack.yaml", "fonts: [one-letter.ttf]")
    assert run(command, pack).exit_code == 0
    assert "Żółćěリ" in text_of(pdf).replace(" ", "")


def test_a_bundle_prints_its_art_and_icons_with_no_source_file(run, pack):
    Image.new("RGB", (40, 30), "#00ff00").save(pack / "ember.png")
    Image.new("RGB", (9, 9), "#ff00ff").save(pack / "spark.png")
    edit(pack / "spells.yaml", STORY, "A [spark] leaps.\n    art: ember.png")
    append(pack / "pack.yaml", "icons: {spark: spark.png}")
    run("compile", pack)
    shutil.rmtree(pack)
    assert run("cards", "build/core/bundle.json", "--dpi", 100).exit_code == 0
    with Image.open(CARDS / "png/spells/ember.1.face.png") as image:
        assert {(0, 255, 0), (255, 0, 255)} <= {colour for _, colour in image.convert("RGB").getcolors(10**6)}
    assert run("render", "build/core/bundle.json").exit_code == 0
    assert Path("build/core/sheets/spells.html").read_text(encoding="utf-8").count("data:image/png") == 2


def test_a_language_falls_back_and_the_summary_says_where(run, pack):
    result = run("cards", pack, "--language", "fr_CA")
    assert {"Givre", "Ember"} <= set(text_of(PDF).split())
    assert re.search(r"Not translated into fr: \d+ of \d+ texts \(.*2 in spells", result.stdout)
    listed = (CARDS / "untranslated.txt").read_text(encoding="utf-8")
    assert "spells.yaml:3:11: Ember" in listed
    assert "Rime" not in listed
    assert "printed in English, not de" in run("render", pack, "--language", "de").stdout
    assert "translated" not in run("cards", pack).stdout
    assert not (CARDS / "untranslated.txt").exists()


@pytest.mark.parametrize(
    ("asked", "name"), [("zh-TW", "Traditional"), ("zh-CN", "Simplified"), ("pt-br", "Brazilian")]
)
def test_the_nearest_form_of_a_language_is_printed(run, pack, asked, name):
    forms = "zh-Hans: Simplified, zh-Hant: Traditional, pt-PT: European, pt-BR: Brazilian"
    edit(pack / "spells.yaml", "fr: Givre", forms)
    run("cards", pack, "--language", asked, "--numbers", "4")
    assert name in text_of(PDF)


@pytest.mark.parametrize("command", ["cards", "render"])
def test_a_pack_with_errors_prints_nothing(run, pack, command):
    edit(pack / "spells.yaml", "[nettle]", "[netle]")
    result = run(command, pack)
    assert (result.exit_code, "unknown-reference" in result.stdout, Path("build").exists()) == (
        1,
        True,
        False,
    )

import html
import json
import re
from random import Random

import pytest
from ruamel.yaml import YAML

from questwright.errors import DamagedFileError
from questwright.games.gamebook.importers.twine.files import MOST_PASSAGES
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files
from questwright.steps.target import open_target
from questwright.table import play_game
from tests.fuzzing import seeds

ROOMS = ":: Hall\nA hall.\n:: Yard\nA yard.\n"


@pytest.fixture
def imported(tmp_path):
    """Import a story, and return it with its entries by title. It must have no error."""

    def run(text, story_format="", errors=()):
        file, out = tmp_path / "story.twee", tmp_path / f"out-{len(list(tmp_path.iterdir()))}"
        data = f':: StoryData\n{{"format": "{story_format}"}}\n' if story_format else ""
        file.write_text(data + text, encoding="utf-8")
        return Story(file, out, errors)

    return run


class Story:
    def __init__(self, file, out, errors=()):
        self.out, self.summary = out, "\n".join(import_files("twine", [file], out))
        found = [each for each in check_pack(out).diagnostics if each.severity == "error"]
        assert errors is None or [each.check for each in found] == list(errors), found
        self.errors = {each.check for each in found}
        self.records = YAML(typ="safe").load(out / "story.yaml")
        self.entries = {entry["title"]: entry for entry in self.records["adventures"][0]["entries"]}
        self.start = next(iter(self.entries.values()))

    def links(self):
        [adventure] = open_target(str(self.out)).engine().book.adventures.values()
        titles = {entry.number: entry.title for entry in adventure.entries}
        return {
            (titles[n], titles[to]) for n, onward in adventure.links.items() for to in onward if to in titles
        }

    def proof(self):
        target = open_target(str(self.out))
        return target.game.prove(target.bundle)

    def faults(self):
        return {getattr(each, "finding", each).check.name for each in self.proof().findings}

    def best(self):
        return self.proof().figures["adventures"][0]["starts"][0]["win-chance"]["best"]


@pytest.mark.parametrize(
    ("story_format", "link", "prompt"),
    [
        ("Harlowe", "[[Hall]]", "Hall"),
        ("Harlowe", "[[In -> on->Hall]]", "In -> on"),
        ("Harlowe", "[[Hall<-In]]", "In"),
        ("Harlowe", "[[In | Hall]]", "In"),
        ("Harlowe", '(link-goto: "Hall")', "Hall"),
        ("Harlowe", "(Link_GoTo: 'In (now)', 'Hall')", "In (now)"),
        ("Harlowe", '(link: "In")[(go-to: "Hall")]', "In"),
        ("Harlowe", '(link-reveal-goto: "In", "Hall")[]', "In"),
        ("Harlowe", '|door>[In](click: ?door)[(goto: "Hall")]', "In"),
        ("Harlowe", '(t8n-depart: "dissolve")+(text-colour: red)[[In->Hall]]', "In"),
        ("Harlowe", '(font: "Serif")[[[In->Hall]]]', "In"),
        ("SugarCube", "[[In|Hall]]", "In"),
        ("SugarCube", "[[''In''->Hall]]", "**In**"),
        ("SugarCube", '<<link "In" "Hall">><</link>>', "In"),
        ("SugarCube", "<<button [[In|Hall]]>><</button>>", "In"),
        ("SugarCube", '<<link "In">><<goto [[Hall]]>><</link>>', "In"),
        ("SugarCube", '<<click "In">><<goto "Hall">><<endclick>>', "In"),
        ("SugarCube", "<<choice [[In|Hall]]>>", "In"),
        ("SugarCube", '<<actions "Hall">>', "Hall"),
        ("SugarCube", "[img[In|door.png][Hall]]", "In"),
        ("SugarCube", '<a data-passage="Hall" class="x">In</a>', "In"),
    ],
)
def test_every_form_of_link_is_an_option(imported, story_format, link, prompt):
    story = imported(f":: Start\n{link}\n{ROOMS}", story_format)
    assert story.start["options"] == [{"prompt": prompt, "do": [{"goto": 2}]}]
    assert "0 manual rules" in story.summary


def test_twee_headers_have_escapes_tags_and_metadata(imported):
    text = ':: StoryData\n{"start": "A {b}"}\n:: Other\n:: A \\{b\\} [x death] {"position":"1,2"}\n\\:: Hi\n'
    story = imported(text + ":: Code [script]\nalert(1)\n:: StoryTitle\nTale")
    assert list(story.entries) == ["A {b}", "Other"]
    assert (story.start["story"], story.start["do"]) == (":: Hi", [{"end": "lose"}])
    assert story.records["adventures"][0]["name"] == "Tale"


def test_a_passage_named_by_a_number_keeps_it(imported):
    story = imported(":: Start\n[[12]] [[1]] [[End]]\n:: 12\n:: 1\n:: End\n")
    assert {title: each["number"] for title, each in story.entries.items()} == {
        "1": 1,
        "Start": 2,
        "End": 3,
        "12": 12,
    }
    assert story.records["adventures"][0]["starts"] == [2]


def test_published_html_is_read_past_the_format_s_script(imported):
    script = """<script>var t = '<tw-storydata name="No"><tw-passagedata name="No">';</script>"""
    passages = [("Hall", "It is &quot;late&quot;."), ("First", "&lt;b&gt;Go&lt;/b&gt; [[in-&gt;Hall]].")]
    data = "".join(
        f'<tw-passagedata pid="{pid}" name="{name}" tags="">{text}</tw-passagedata>'
        for pid, (name, text) in enumerate(passages, 1)
    )
    story = imported(
        f'<!DOCTYPE html>{script}<tw-storydata name="T" startnode="2">{data}</tw-storydata>{script}'
    )
    assert [(title, entry["story"]) for title, entry in story.entries.items()] == [
        ("First", "**Go** in."),
        ("Hall", 'It is "late".'),
    ]


@pytest.mark.parametrize(
    ("story_format", "text", "words"),
    [
        ("SugarCube", "<div class='a>b'><p>One &amp; two</p><p>3 < 4</p></div>", "One & two\n\n3 < 4"),
        (
            "SugarCube",
            "!Head\n''bold'' //it// @@.red;red@@ /* no */a_b *c*",
            "Head\n**bold** *it* red a_b \\*c\\*",
        ),
        ("SugarCube", '<<nobr>>a\nb<</nobr>> """<<c>>""" $$5<style>p {}</style>', "a b <\\<c>> $5"),
        ("SugarCube", "Pack:<ul><li>rope</li>\n<li>lamp</li></ul>Go.", "Pack:\n\n- rope\n- lamp\n\nGo."),
        ("Harlowe", "=><=\n{a\nb} `[c]` <!-- no -->*it* [hook]<h| $gold", "a b [[c] *it* hook (gold)"),
    ],
)
def test_markup_for_looks_is_dropped_and_its_words_kept(imported, story_format, text, words):
    assert imported(f":: Start\n{text}", story_format).start["story"] == words


@pytest.mark.parametrize(
    ("story_format", "setting", "test", "holds"),
    [
        ("Harlowe", "(set: $n to 2, $n to it + 1)", "(if: $n is 3)[[[Hall]]]", True),
        ("Harlowe", "(put: 2 into $n)(set: $n to $n - 5)", "(if: $n > -3)[[[Hall]]]", False),
        ("Harlowe", "(set: $n to 4)", "(if: $n > 1 and < 4)[[[Hall]]]", False),
        ("Harlowe", "(set: $a to true)", "(unless: $a)[no](else-if: $b)[no](else:)[[[Hall]]]", True),
        ("Harlowe", "(set: $a to true)", "(if: $a)[yes] and (else:)[[[Hall]]]", False),
        ("Harlowe", "(set: $a to not $a)", "(if: $a is not false)[=[[Hall]]", True),
        ("Harlowe", "", '(if: (history:) contains "Start")[[[Hall]]]', True),
        ("SugarCube", "<<set $n = 1; $n += 2>><<set $n++>>", "<<if 4 eq $n>>[[Hall]]<</if>>", True),
        ("SugarCube", "<<set $a to true>><<unset $a>>", "<<if $a or !($b == 0)>>[[Hall]]<</if>>", False),
        ("SugarCube", "<<set $n to 2>>", "<<switch $n>><<case 1 3>>no<<default>>[[Hall]]<</switch>>", True),
        ("SugarCube", "", "<<if not $a>><<set $a to true>>[[Hall]]<</if>>", True),
        ("SugarCube", "", '<<if $n gte 1>><<goto "Hall">><</if>>', False),
    ],
)
def test_truth_values_and_numbers_are_set_and_tested(imported, story_format, setting, test, holds):
    story = imported(f":: Start\n{setting}[[Door]]\n:: Door\n{test}\n:: Hall [win]\n", story_format)
    assert "0 manual rules" in story.summary
    assert story.best() == holds
    assert "stuck-state" not in story.faults()


def test_a_setter_link_and_story_init_give_values(imported):
    text = ":: StoryInit\n<<set $gold to 3>>\n:: Start\n[[Pay|Hall][$gold -= 2; $paid to true]]\n"
    story = imported(text + ROOMS)
    assert story.records["counters"] == [{"id": "gold", "name": "Gold", "start": 3, "min": -9999}]
    assert story.start["options"][0]["do"] == [{"lose": {"gold": 2}}, {"gain": {"paid": 1}}, {"goto": 2}]
    assert "StoryInit" not in story.entries


@pytest.mark.parametrize(("needed", "wins"), [(2, True), (3, False)])
def test_a_click_that_stays_is_taken_once_and_does_not_show_the_passage_again(imported, needed, wins):
    start = '(set: $n to it + 1)(link: "Dig")[(set: $n to it + 1)[[Door]]]'
    story = imported(f":: Start\n{start}\n:: Door\n(if: $n >= {needed})[[[Hall]]]\n:: Hall [win]\n")
    assert story.best() == wins


def test_included_passages_headers_and_widgets_bring_their_links(imported):
    widget = ':: W [widget]\n<<widget "exit">>[[Yard]]<</widget>>\n:: Menu\n[[Hall]]<<include "Menu">>\n'
    story = imported(f':: Start\n<<include "Menu">><<exit>>\n{widget}{ROOMS}')
    assert story.links() == {("Start", "Hall"), ("Start", "Yard")}
    story = imported(f":: Start\nHi.\n:: Top [header]\n(if: visits is 1)[[[Yard]]]\n{ROOMS}", "Harlowe")
    assert ("Start", "Yard") in story.links()


@pytest.mark.parametrize(
    ("story_format", "code"),
    [
        ("Harlowe", '(go-to: (either: "Hall", "Yard"))'),
        ("Harlowe", '(if: $name is "Ann")[[[Hall]]](else:)[[[Yard]]]'),
        ("Harlowe", '(if: (random: 1, 2) is 1)[(goto: "Hall")](else:)[(goto: "Yard")]'),
        ("Harlowe", '(live: 2s)[(go-to: "Hall")][[Yard]]'),
        ("SugarCube", '<<set $to to either("Hall", "Yard")>><<goto $to>>'),
        (
            "SugarCube",
            "<<for _i to 0; _i lt 2; _i++>>[[Hall]]<</for>><<script>>Engine.play('Yard')<</script>>",
        ),
    ],
)
def test_other_code_is_manual_and_its_links_can_be_played(imported, story_format, code):
    story = imported(f":: Start\n{code}\n{ROOMS}", story_format)
    assert re.search(r"[1-9] manual rules?, for code in: Start", story.summary)
    engine = open_target(str(story.out)).engine()
    assert {play_game(engine, {}, seed, "random")[1].match.reader.place.number for seed in range(20)} == {
        2,
        3,
    }


@pytest.mark.parametrize(
    ("story_format", "code"),
    [
        ("Harlowe", "(set: $die to (random: 3, 8))You roll (print: $die). (if: $die > 6)[[[Hall]]] [[Yard]]"),
        (
            "SugarCube",
            "<<set _die to random(3, 8)>>You roll <<= _die>>. <<if _die gt 6>>[[Hall]]<</if>> [[Yard]]",
        ),
    ],
)
def test_a_random_number_is_a_die_and_a_printed_variable_is_named(imported, story_format, code):
    story = imported(f":: Start\n{code}\n:: Hall [win]\nA hall.\n:: Yard\nA yard.\n", story_format)
    assert "0 manual rules" in story.summary
    assert story.start["story"].startswith("You roll (die).")
    assert story.best() == pytest.approx(1 / 3)


def test_going_back_is_kept_only_where_there_is_no_other_way_on(imported):
    story = imported(':: Start\n[[Help]] [[Hall]] <<back>>\n:: Help\nRead. <<back "Close">>\n' + ROOMS)
    assert story.links() == {("Start", "Help"), ("Start", "Hall"), ("Help", "Start")}


def test_emoji_do_not_keep_a_story_from_printing(imported, run):
    story = imported(":: Start\n🔥 Fire! ✅ Out → [[🚪->Hall]]\n" + ROOMS)
    assert story.start["story"] == "Fire! ✓ Out →"
    assert story.start["options"][0]["prompt"] == "door"
    assert run("render", story.out).exit_code == 0


def test_a_link_to_no_passage_is_left_for_check_to_report(imported):
    assert "Nowhere (2)" in imported(":: Start\n[[Nowhere]]", errors=["unknown-reference"]).summary


def test_a_story_with_no_ending_still_plays(imported):
    assert imported(":: Start\n[[Hall]]\n:: Hall\n[[Start]]").best() == 0


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Dear diary", "has no passages"),
        (":: A\n:: A\n", r"story.twee:2: the passage at .*story.twee:1 is also called"),
        (':: StoryData\n{"start": "B"}\n:: A\n', 'starts at "B"'),
        (":: StoryData\n{\n:: A\n", "story.twee:1: StoryData is not"),
        ('<tw-storydata><tw-passagedata name="A">Cut of', "ends in the middle"),
        ("<tw-storydata></tw-storydata><tw-storydata>", "a second story"),
        (":: A\n" + "(if: $a)[" * 40, "nested more than"),
        ("".join(f":: {n}\n" for n in range(MOST_PASSAGES + 1)), "5,000 passages"),
        (":: Start\n" + "".join(f'(display: "{n}")' * 9 + f"\n:: {n}\n" for n in range(9)), "pieces of text"),
    ],
    ids=range(9),
)
def test_what_cannot_be_imported_is_refused_with_its_place(imported, text, complaint):
    with pytest.raises(DamagedFileError, match=complaint):
        imported(text)


PIECES = {
    "Harlowe": """(if: $a)[ (if: $n > 1 or $b)[ (else:)[ (else-if: $n is 2)[ ] ] ]
        (set: $a to true) (set: $n to it + 1) (link: "L")[ (link-repeat: "R")[
        (go-to: "Hall") (display: "Yard") (live: 1s)[ (undo:) (print: $s) [ { }""",
    "SugarCube": """<<if $a>> <<if $s is "x">> <<else>> <<elseif $n lt 2>> <</if>> <</if>>
        <<set $a to true>> <<set $n-->> <<link "L">> <</link>>
        <<goto "Hall">> <<back>> <<return>> <<for>> <</for>> [[S|Hall][$n to 1]] << >> /*""",
}
WORDS = "[[Start]] [[Hall]] [[Yard]] word é <b> </b> <li> <p> '' // * ` \" ( ) $a \\ &#0; &#xD800; [[ ]] <a"


def test_fuzzed_stories_are_refused_or_give_a_pack_that_checks_and_plays(tmp_path):
    for seed in seeds(40):
        random = Random(seed)
        story_format = random.choice(list(PIECES))
        pieces = [
            *re.findall(r"\(.*?\)\[?|<<.*?>>|\[\[.*?\]\]|\S+", PIECES[story_format]),
            *WORDS.split(),
            "\n",
        ]
        text = f':: StoryData\n{{"format": "{story_format}"}}\n'
        for name in ("Start", "Hall", "Yard"):
            text += f":: {name}\n{''.join(random.choices(pieces, k=random.randint(0, 25)))}\n"
        (file := tmp_path / "story.twee").write_text(text, encoding="utf-8")
        try:
            story = Story(file, tmp_path / str(seed), errors=None)
        except DamagedFileError:
            continue
        assert story.errors <= ({"unknown-reference"} if "do not exist" in story.summary else set())
        if not story.errors:
            assert "stuck-state" not in story.faults()


@pytest.mark.parametrize("story_format", ["harlowe", "sugarcube"])
def test_the_real_lock_and_key_needs_its_key(real_data, imported, run, story_format):
    text = (real_data / "twine" / f"lock-and-key-{story_format}.twee").read_text(encoding="utf-8")
    story = imported(text)
    assert "0 manual rules" in story.summary
    assert (story.best(), story.faults()) == (1, set())
    without_key = imported(re.sub(r".*Pick up.*\n", "", text))
    report = json.loads(run("smoke", without_key.out, "--format", "json").stdout)["diagnostics"]
    assert "this ending of entry 4 (Exit) can never be reached" in [each["message"] for each in report]
    assert {each["severity"] for each in report} == {"warning"}


def test_the_real_portuguese_story_keeps_every_link_plays_and_prints(real_data, run, tmp_path):
    file = real_data / "twine" / "ha-fogo-na-aldeia.html"
    story, written = Story(file, tmp_path / "pack"), set()
    passages = re.findall(
        r'<tw-passagedata [^>]*name="(.*?)".*?>(.*?)</tw-', file.read_text("utf-8"), re.DOTALL
    )
    for name, text in passages:
        links = re.findall(r"\[\[(.*?)\]", html.unescape(text))
        written |= {(name, re.split(r"->|\|", link)[-1].strip()) for link in links}
    assert len(written) > 90
    assert written <= story.links()
    assert play_game(open_target("pack").engine(), {}, 1)[0].reason == "other"
    assert run("render", "pack").exit_code == 0
    page = (tmp_path / "build/pack/sheets/ha-fogo-na-aldeia.html").read_text("utf-8").partition("<body")[2]
    assert not re.findall(r"&lt;|&gt;|\[\[|\]\]|\$|\*[\w*]|-&gt;|&amp;\w+;|class=&", page)

"""The guards, and records in every sort of file."""

import json
import multiprocessing
import socket

from questwright.studio.routes import changes
from tests.authoring import edit, link, records, write

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'


def test_only_the_studio_s_own_page_may_read_or_write(studio, pack):
    server, before = studio(pack), (pack / "herbs.yaml").read_text()
    body = json.dumps({"kind": "herbs", "id": "nettle"})
    token = {"X-Questwright-Token": server.get("/api/token")["token"]}
    assert server.request("GET", "/state.json", Host="elsewhere.example")[0] == 403
    assert server.request("GET", "/api/token", Origin="http://elsewhere.example")[0] == 403
    assert server.request("POST", "/api/delete", body)[0] == 403
    assert server.request("POST", "/api/delete", body, **{"X-Questwright-Token": "é"})[0] == 403
    assert server.request("POST", "/api/delete", body, Origin="http://localhost:1", **token)[0] == 403
    assert (pack / "herbs.yaml").read_text() == before
    assert server.request("POST", "/api/delete", body, Origin=server.url.rstrip("/"), **token)[0] == 200
    assert studio(pack).get("/api/token")["token"] not in token.values()


def test_a_page_from_another_origin_cannot_get_the_token(studio, pack, page):
    server = studio(pack)
    page.goto(f"http://localhost:{server.port}/icon.svg")
    script = "url => fetch(url).then(response => response.text(), () => 'refused')"
    assert page.evaluate(script, f"{server.url}api/token") == "refused"
    assert server.session.token in page.evaluate(script, "/api/token")


def test_no_file_outside_the_pack_is_read_or_written(studio, pack, tmp_path):
    write(tmp_path / "outside.svg", PICTURE)
    server = studio(pack)
    paths = ["/pack.yaml", "/sheets/../pack.yaml", "/%2e%2e/guards.py", "/api/art?path=../outside.svg"]
    assert {server.request("GET", path)[0] for path in paths} == {404}
    token = {"X-Questwright-Token": server.session.token}
    answer = server.request("POST", "/api/upload?name=../../up.svg", PICTURE, **token)[1]
    assert json.loads(answer) == {"path": "art/up.svg"}
    assert server.post("add", kind="herbs", id="../up", value={})[0] == 400
    assert sorted(path.name for path in tmp_path.iterdir()) == ["outside.svg", "pack"]


def test_nothing_is_written_through_a_link_that_leaves_the_pack(studio, pack, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    link(pack / "art", tmp_path / "elsewhere")
    server = studio(pack)
    token = {"X-Questwright-Token": server.session.token}
    status, answer = server.request("POST", "/api/upload?name=a.svg", PICTURE, **token)
    assert (status, b"outside the pack" in answer) == (400, True)
    assert not any((tmp_path / "elsewhere").iterdir())


def test_every_change_needs_the_token_and_a_read_only_studio_refuses_it(studio, pack):
    server = studio(pack, read_only=True)
    for action in ["start", *(address.rpartition("/")[2] for address in changes.ROUTES)]:
        assert server.request("POST", f"/api/{action}", "{}")[0] == 403
        assert server.post(action, kind="herbs", id="nettle")[0] == 405


def test_the_studio_listens_on_loopback_only(studio, pack, monkeypatch):
    listeners, create_server = [], socket.create_server
    monkeypatch.setattr(
        socket, "create_server", lambda to: listeners.append(create_server(to)) or listeners[0]
    )
    port = studio(pack).port
    assert [each.getsockname() for each in listeners] == [("127.0.0.1", port)]


def test_a_wrong_request_is_told_what_it_lacks(studio, pack):
    server = studio(pack)
    assert server.post("save", kind="herbs") == (400, {"error": 'this request lacks a usable "id".'})
    assert server.post("play")[0] == server.post("undo")[0] == 400


def test_undo_leaves_a_file_that_another_program_has_changed(studio, pack):
    server = studio(pack)
    server.change("herbs", "nettle", name="Dock")
    edit(pack / "herbs.yaml", "Moonwort", "Theirs")
    assert server.post("undo")[0] == 409
    assert "Theirs" in (pack / "herbs.yaml").read_text()


def test_a_change_to_another_record_of_the_file_is_kept_and_one_to_this_record_is_refused(studio, pack):
    server, herbs = studio(pack), pack / "herbs.yaml"
    shown = server.get("/api/record?kind=herbs&id=nettle")["value"]
    save = {"kind": "herbs", "id": "nettle", "shown": shown, "value": shown | {"name": "Dock"}}
    edit(herbs, "herbs:\n", "herbs:\n  - {id: rue, name: Rue}\n")
    theirs = herbs.read_text()
    assert server.post("save", **save)[0] == 200
    assert herbs.read_text() == theirs.replace("Nettle", "Dock")
    edit(herbs, "Dock", "Theirs")
    assert server.post("save", **save)[0] == 409
    assert herbs.read_text() == theirs.replace("Nettle", "Theirs")


def test_the_slow_checks_start_again_after_their_process_has_ended(studio, pack):
    others, server = set(multiprocessing.active_children()), studio(pack)
    assert not server.checked()["failure"]
    [worker] = set(multiprocessing.active_children()) - others
    worker.kill()
    server.change("spells", "ember", name="Cinder")
    assert "The next save tries again" in server.checked()["failure"]
    server.change("spells", "ember", name="Unstoppable" * 6)
    state = server.checked()
    assert (state["failure"], [each["check"] for each in state["diagnostics"]]) == ("", ["text-overflow"])


def test_a_card_follows_its_record_while_another_has_an_error(studio, pack):
    edit(pack / "spells.yaml", "moonwort", "moonwart")
    preview = studio(pack).get("/api/preview?kind=spells&id=ember")
    assert (preview["card"]["name"], preview["stale"]) == ("Ember", False)


def test_sentences_follow_a_new_name_and_other_rules_keep_their_long_form(studio, copy_pack):
    pack = copy_pack("gamebook")
    cellar = pack / "cellar.yaml"
    edit(cellar, "{has: {brass-key: 1}}", "Only if you have the Brass Key.")
    before = cellar.read_text()
    assert studio(pack).change("items", "brass-key", name="Iron Key")[0] == 200
    assert cellar.read_text() == before.replace("Brass Key", "Iron Key")


def test_settings_that_would_leave_no_pack_to_edit_are_not_saved(studio, pack):
    server = studio(pack)
    assert server.change("pack.yaml", "core", extends=["nowhere"]) == (400, {"error": 'no pack "nowhere".'})
    assert server.change("pack.yaml", "core", name="Renamed")[1]["name"] == "Renamed"


def test_an_inherited_record_is_changed_in_a_version_of_the_pack_s_own(studio, copy_pack):
    pack = copy_pack("monster-hunter")
    server = studio(pack)
    assert "belongs to the pack" in server.change("resources", "ancient-bone", name="Old")[1]["error"]
    server.post("override", kind="resources", id="ancient-bone")
    server.change("resources", "ancient-bone", name="Old")
    assert records(pack, "resources")["ancient-bone"]["name"] == {"en": "Old"}


def test_an_adopted_pack_is_edited_in_its_own_files(studio, copy_pack):
    pack = copy_pack("mapped")
    willow, boxes = pack / "cards" / "willow.json", pack / "boxes.json"
    server, before = studio(pack), willow.read_text()
    server.change("cards", "willow", cost=5)
    assert willow.read_text() == before.replace('"cost": 2', '"cost": 5')
    server.post("copy", kind="cards", id="willow", new="yew", name="Yew")
    assert json.loads((pack / "cards" / "yew.json").read_text()) == json.loads(willow.read_text()) | {
        "id": "yew",
        "title": "Yew",
    }
    server.post("delete", kind="cards", id="yew")
    assert not (pack / "cards" / "yew.json").exists()
    server.post("add", kind="boxes", id="melt", value={"name": "Melt"})
    assert boxes.read_text().endswith('1},\n  {"code": "melt", "name": "Melt"}\n]\n')
    fields = server.get("/api/form?kind=boxes")
    assert {"name", "size"} <= {member["key"] for member in fields[0]["members"]}


def test_an_adopted_spreadsheet_is_edited_in_its_own_cells(studio, tmp_path):
    deck = tmp_path / "pack" / "deck.csv"
    write(deck, "Name;Qty;Text\r\nWolf;2;Howl\r\nOwl;1;\r\n")
    source = {"files": "deck.csv", "kind": "beasts", "id": "Name", "copies": "Qty"}
    write(
        deck.with_name("pack.yaml"),
        {"format": 1, "id": "a", "name": "A", "game": "custom", "sources": [source]},
    )
    server = studio(deck.parent)
    server.change("beasts", "Owl", Text="Hoot; twice", Qty=3)
    server.post("add", kind="beasts", id="Elk", value={"Qty": 1})
    server.post("rename", kind="beasts", id="Wolf", new="Dire Wolf")
    assert deck.read_bytes() == b'Name;Qty;Text\r\nDire Wolf;2;Howl\r\nOwl;3;"Hoot; twice"\r\nElk;1;\r\n'


def test_a_table_of_entries_is_edited_in_its_own_cells(studio, copy_pack):
    pack = copy_pack("gamebook")
    table = "adventure,number,story,prompt,do\n"
    table += "loft,1,Dust.,Up.,Go to entry 2.\n,,,Down.,You lose.\n,2,Sky.,,You win.\n"
    write(pack / "entries.csv", table)
    server = studio(pack)
    entries = server.get("/api/record?kind=adventures&id=loft")["value"]["entries"]
    entries[0]["options"][1]["prompt"], entries[1]["story"] = "Jump.", "Stars."
    assert server.change("adventures", "loft", entries=entries)[0] == 200
    assert (pack / "entries.csv").read_text() == table.replace("Down", "Jump").replace("Sky", "Stars")
    refusal = server.change("adventures", "loft", entries=[*entries, {"number": 3}])[1]
    assert "Make this change in the spreadsheet" in refusal["error"]

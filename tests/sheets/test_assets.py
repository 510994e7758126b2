import io
from pathlib import Path

import pytest
from PIL import Image

from questwright import limits
from questwright.link.assets import AssetError, load_asset
from tests.authoring import link

FONT = (Path(__file__).parent / "one-letter.ttf").read_bytes()


def picture(form, mode="RGB"):
    Image.linear_gradient("L").convert(mode).save(saved := io.BytesIO(), form)
    return saved.getvalue()


def svg(inside="", before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>'.encode()


@pytest.fixture
def load(tmp_path):
    (folder := tmp_path / "pack" / "art").mkdir(parents=True)

    def loaded(data, written="art/file", wanted="image"):
        """Return the media type, or the name of the check that refuses the file."""
        (folder / "file").write_bytes(data)
        try:
            return load_asset(folder.parent, written, wanted)[0]
        except AssetError as error:
            return error.check.name

    return loaded


def test_a_file_is_known_by_its_content(load):
    assert load(picture("PNG")) == "image/png"
    assert load(picture("JPEG", "CMYK"), "art\\file") == "image/jpeg"
    assert load(b"\xef\xbb\xbf\r\n" + svg('<use href="#a"/>')) == "image/svg+xml"
    assert load(FONT, wanted="font") == "font/ttf"


DAMAGED = {
    "empty": b"",
    "short png": picture("PNG")[:-40],
    "short jpeg": picture("JPEG")[:900],
    "jpeg that only pillow reads": picture("JPEG").replace(b"\x01\x22\x00\x02\x11", b"\x01\x32\x00\x02\x11"),
    "gif": picture("GIF"),
    "open svg": svg("<g>"),
    "html": b"<html></html>",
    "svg with no size": b'<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>',
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_picture_that_cannot_be_printed_is_damaged(load, name):
    assert load(DAMAGED[name]) == "damaged-asset"


@pytest.mark.parametrize("data", [FONT[:-60], b"wOFF" + FONT[4:], b""], ids=["short", "web", "empty"])
def test_a_font_that_cannot_be_printed_is_damaged(load, data):
    assert load(data, wanted="font") == "damaged-asset"


@pytest.mark.parametrize(
    "data",
    [
        svg("<script>1</script>"),
        svg('<rect onclick="1"/>'),
        svg('<image href="../outside.png"/>'),
        svg("<style>@import 'other.css';</style>"),
        svg('<rect fill="url(other.svg#a)"/>'),
        svg(before='<!DOCTYPE svg [<!ENTITY a "b">]>'),
    ],
)
def test_an_svg_that_is_more_than_a_drawing_is_refused(load, data):
    assert load(data) == "unsafe-asset"


def test_a_path_that_leaves_the_pack_is_refused(load, tmp_path):
    (outside := tmp_path / "outside.png").write_bytes(picture("PNG"))
    for written in ("../outside.png", "art\\..\\..\\outside.png", str(outside), "C:\\a.png"):
        assert load(b"", written) == "unsafe-asset"


def test_a_link_that_leaves_the_pack_is_refused(load, tmp_path):
    (outside := tmp_path / "outside.png").write_bytes(picture("PNG"))
    link(tmp_path / "pack" / "link.png", outside)
    assert load(b"", "link.png") == "unsafe-asset"


@pytest.mark.parametrize("written", ["art/fil", "art", "a\0b", "x" * 5000], ids=range(4))
def test_a_path_to_no_file_is_missing(load, written):
    assert load(b"", written) == "missing-asset"


@pytest.mark.parametrize("limit", ["ASSET_BYTES", "IMAGE_PIXELS"])
def test_a_picture_past_a_limit_is_refused(load, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 100)
    assert load(picture("PNG", "LA")) == "limit-exceeded"


def test_line_ends_do_not_change_an_svgs_bytes(tmp_path):
    (tmp_path / "unix.svg").write_bytes(svg("\n<g/>\n"))
    (tmp_path / "windows.svg").write_bytes(svg("\r\n<g/>\r\n"))
    assert load_asset(tmp_path, "unix.svg", "image") == load_asset(tmp_path, "windows.svg", "image")

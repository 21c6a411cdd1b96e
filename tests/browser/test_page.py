"""The page: loading, its address, failures, and what the browser does to it."""
import gzip
import io
import json

import numpy as np
import pytest
from PIL import Image

from visitor import serve

CALM = "scene=picture&weather=clear&quality=low&hud=off&hints=off"
CANVAS_SIZE = "(({width, height}) => [width, height])(document.querySelector('canvas'))"


def test_smoke_all_that_is_downloaded_is_small_and_from_its_own_folder(visitor, folder):
    visitor.open(CALM)
    addresses = visitor.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert all(address.startswith(visitor.site + "/") for address in addresses)
    files = {folder / address[len(visitor.site) + 1:] for address in addresses}
    assert any(file.suffix == ".wasm" for file in files)
    files.add(folder / "index.html")
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 4_000_000


def test_smoke_a_replay_from_linux_gives_the_same_hashes(visitor, folder, on_linux):
    replay = folder / "replay.txt"
    trace = on_linux("--demo", "--seed", 7, "--seconds", 10, "--save-script", replay, "--trace=-")
    visitor.open("headless&script=replay.txt&trace=-", expecting="ended")
    hashes = [json.loads(line)["hash"] for line in trace.splitlines()]
    assert len(set(hashes)) == 600
    assert [tick["hash"] for tick in visitor.trace()] == hashes


def test_a_replay_downloads_and_plays_on_linux(visitor, on_linux):
    visitor.open("headless&demo&pond=garden&seconds=20&save-script=run.txt", expecting="ended")
    replay = visitor.download("run.txt")
    assert " check " in replay.read_text()
    on_linux("--script", replay)  # which fails at a hash that differs


def test_a_picture_and_a_progress_bar_show_before_the_program_has_come(visitor):
    visitor.call("Fetch.enable", patterns=[{"urlPattern": "*.wasm"}])
    visitor.go(visitor.site + "/")
    assert visitor.evaluate("document.querySelector('progress').checkVisibility()")
    visitor.until(lambda: visitor.picture()[:, :10].std() > 20)


@pytest.mark.parametrize("query, words", [
    ("wether=rain", "did you mean --weather"),
    ("weather=<b>hail", "<b>hail"),
    ("record=a.mp4", "--record: a browser cannot do that"),
    ("level=nowhere", "nowhere"),
    ("script=missing.txt", "missing.txt: it could not be downloaded"),
    ("save-script=../settings/best-round.txt", "it may not hold a /"),
])
def test_a_bad_option_is_named_as_text(visitor, query, words):
    visitor.expected.append("404")
    visitor.open(query, expecting="failed")
    assert words in visitor.text()
    assert not visitor.evaluate("document.querySelector('#message').childElementCount")


def test_a_file_of_another_origin_is_refused(visitor, folder):
    (folder / "shot.txt").write_text("0 fire\n")
    with serve(folder) as other:
        visitor.open(f"script={other}/shot.txt", expecting="failed")
    assert "only a file of this site" in visitor.text()


@pytest.mark.parametrize("name", ["ripplerange.wasm", "input.js"])
def test_a_failed_download_is_reported(visitor, folder, name):
    next(folder.rglob(name)).unlink()
    visitor.expected.append("404")
    visitor.open(expecting="failed")
    assert "The download failed" in visitor.text()


def test_no_webgl2_is_reported(visitor):
    visitor.add_script("HTMLCanvasElement.prototype.getContext = () => null")
    visitor.open(expecting="failed")
    assert "needs WebGL 2" in visitor.text()


def test_it_runs_in_an_iframe_with_no_storage(visitor, folder):
    (folder / "host.html").write_text(
        f'<link rel=icon href="data:,"><iframe src="./?{CALM}&utm_source=x&trace=-"></iframe>')
    visitor.add_script("Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})")
    visitor.go(visitor.site + "/host.html")
    visitor.until(lambda: visitor.evaluate("frames[0].offerFrame(100)") or visitor.trace())


def test_the_canvas_follows_the_window_and_its_zoom(visitor):
    visitor.open(CALM)
    for width, height, density in (200, 300, 1), (200, 100, 2), (240, 160, 1.25):
        visitor.resize(width, height, density)
        pixels = [width * density, height * density]
        visitor.until(lambda: visitor.evaluate(CANVAS_SIZE) == pixels)
        assert visitor.picture()[-20:, -20:].std() > 5


def test_fullscreen_comes_and_goes(visitor):
    visitor.open(CALM)
    for wanted in True, False:
        visitor.press("Enter", modifiers=1)
        visitor.until(lambda: visitor.evaluate("!!document.fullscreenElement") == wanted)


def test_the_browser_keeps_its_own_keys(visitor):
    visitor.open(CALM)

    def is_taken(**event):
        event = json.dumps({"cancelable": True, **event})
        return not visitor.evaluate(f"dispatchEvent(new KeyboardEvent('keydown', {event}))")

    assert is_taken(code="Space")
    assert not any(is_taken(code=code) for code in ("F5", "F6", "F11", "F12"))
    assert not is_taken(code="KeyR", ctrlKey=True) and not is_taken(code="KeyL", metaKey=True)
    assert not is_taken(code="ArrowLeft", altKey=True) and not is_taken(code="Tab", shiftKey=True)


@pytest.mark.parametrize("scene", ["range", "picture"])
def test_a_lost_context_comes_back_as_it_was(visitor, folder, scene):
    Image.radial_gradient("L").save(folder / "photo.png")
    visitor.expected.append("CONTEXT_LOST_WEBGL")
    visitor.open(f"scene={scene}&quality=low&hints=off&pictures=photo.png")
    visitor.press("Escape")  # which pauses, and shows text
    visitor.frames(5)
    before = visitor.picture()
    visitor.evaluate("window.loser = document.querySelector('canvas').getContext('webgl2')"
                     ".getExtension('WEBGL_lose_context'); loser.loseContext()")
    visitor.until(lambda: visitor.state() == "waiting")
    visitor.frames(2)
    visitor.evaluate("loser.restoreContext()")
    visitor.until(lambda: visitor.state() == "running")
    visitor.until(lambda: np.abs(visitor.picture() - before).mean() < 0.5, frames=20)


LISTEN = """window.loudest = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (time) {
  window.sound = this.context;
  loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
  start.call(this, time);
};"""


def test_sound_starts_with_a_gesture_and_a_hidden_tab_is_silent_and_still(visitor):
    visitor.add_script(LISTEN)
    visitor.open("scene=picture&weather=storm&quality=low&trace=-")
    visitor.frames(3)
    assert visitor.evaluate("!window.sound")
    visitor.click(200, 100)
    visitor.until(lambda: visitor.evaluate("loudest") > 0.01)

    visitor.call("Emulation.setFocusEmulationEnabled", enabled=False)
    window = visitor.browser.call("Browser.getWindowForTarget", targetId=visitor.target)["windowId"]
    ticks = len(visitor.trace())
    for state, sound in ("minimized", "suspended"), ("normal", "running"):
        visitor.browser.call("Browser.setWindowBounds", windowId=window,
                             bounds={"windowState": state})
        visitor.until(lambda: visitor.evaluate("sound.state") == sound, milliseconds=None)
    visitor.frames(1, 60_000)
    assert len(visitor.trace()) == ticks


def test_a_screenshot_downloads(visitor):
    visitor.open(CALM)
    seen = visitor.picture()
    visitor.choose("screenshot")
    saved = Image.open(io.BytesIO(visitor.download("ripplerange-*.png").read_bytes()))
    assert np.abs(np.asarray(saved.convert("RGB")) - seen).mean() < 1

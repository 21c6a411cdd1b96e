"""Playing in the browser, with each device, and with the visitor's own files."""
import json
import subprocess

import numpy as np
import pytest
from PIL import Image

from visitor import ROOT

RANGE = "quality=low&seed=1&hints=off&trace=-"
PICTURE = "scene=picture&weather=clear&quality=low&hud=off&hints=off&trace=-"
RED, BLUE, GOLD = (220, 30, 30), (30, 30, 220), (255, 210, 119)
FIRST_TARGET = (240, 126)  # the foot of the first level's stack, in a window of 480x300


def eye(visitor):
    return np.array(visitor.trace()[-1]["camera"]["eye"])


def shows(visitor, colour, part=np.s_[:]):
    return np.abs(np.median(visitor.picture()[part], axis=(0, 1)) - colour).max() < 40


def test_smoke_a_shot_hits_the_target(visitor):
    visitor.open(RANGE)
    picture = visitor.picture()
    assert picture.std() > 20 and picture.mean() > 50
    visitor.press("Space")
    visitor.until(lambda: visitor.happened("hit"), milliseconds=250, frames=200)


@pytest.mark.parametrize("query", ["quality=high&pond=garden&wallpaper&weather=rain",
                                   "quality=medium&level=first-splash&solve"])
def test_the_better_qualities_draw(visitor, query):
    visitor.open(query)
    visitor.frames(16, 250)
    assert visitor.state() == "running" and visitor.picture().std() > 15


def test_the_mouse_makes_rings_looks_and_zooms(visitor):
    visitor.open(RANGE + "&weather=clear&life=off")
    visitor.frames(1)
    assert visitor.trace()[-1]["water_energy"] == 0
    visitor.click(160, 130)
    visitor.frames(1)
    assert visitor.trace()[-1]["water_energy"] > 0

    start = eye(visitor)
    visitor.mouse("mousePressed", 160, 130, button="right", buttons=2)
    visitor.mouse("mouseMoved", 220, 130, button="right", buttons=2)
    visitor.mouse("mouseReleased", 220, 130, button="right", buttons=0)
    visitor.frames(8, 250)
    turned = eye(visitor)
    assert abs(turned[0] - start[0]) > 1
    visitor.mouse("mouseWheel", 220, 130, deltaX=0, deltaY=-300)
    visitor.until(lambda: np.linalg.norm(eye(visitor)) < np.linalg.norm(turned) - 0.5, frames=20)


def test_a_gamepad_aims_and_fires(visitor):
    visitor.add_script("""window.pad = {id: "054c", mapping: "standard", axes: [0, 0, 0, 0],
        buttons: Array.from({length: 17}, () => ({value: 0}))};
      navigator.getGamepads = () => [null, pad];""")
    visitor.open(RANGE)
    visitor.evaluate("pad.axes[0] = -1")
    visitor.frames(5)
    visitor.evaluate("pad.axes[0] = 0; pad.buttons[7].value = 1")
    visitor.frames(3)
    assert len(visitor.happened("launch")) == 1
    assert visitor.trace()[-1]["missiles"][0]["velocity"][0] < -0.5


@pytest.mark.parametrize("width, height", [(390, 844), (844, 390)])
def test_on_a_phone_two_fingers_move_the_camera_and_one_fires(visitor, width, height):
    visitor.resize(width, height, density=0.5, is_phone=True)
    visitor.open(RANGE)
    visitor.frames(1)
    picture = visitor.picture()
    assert picture.shape[:2] == (height // 2, width // 2)
    assert picture[-10:, -10:].mean() > 20

    start, x, y = eye(visitor), width / 2, height * 0.9
    visitor.touch("Start", (x - 30, y), (x + 30, y))
    visitor.touch("Move", (x - 90, y), (x + 90, y))
    visitor.touch("End")
    visitor.until(lambda: np.linalg.norm(eye(visitor)) < np.linalg.norm(start) - 1, frames=20)
    assert not visitor.happened("launch")

    visitor.open(RANGE)
    visitor.tap(20, height - 20)
    visitor.until(lambda: visitor.happened("launch"), frames=20)


def test_settings_survive_a_reload_even_from_within_the_menu(visitor):
    visitor.open("quality=low&scene=picture")
    visitor.press("Escape", "KeyR")
    visitor.open("quality=low&scene=picture&seconds=0.1&save-script=run.txt")
    weather = visitor.stored("settings.ini").split("weather = ")[1].split()[0]
    assert weather != "shower"
    assert f"option weather {weather}" in visitor.download("run.txt").read_text()


def test_a_level_is_won_and_its_stars_survive_a_reload(visitor, folder):
    def stars():
        """Gold pixels in the list of levels."""
        visitor.open(RANGE + "&life=off")
        visitor.press("Enter")
        visitor.frames(3)
        return (np.abs(visitor.picture() - GOLD).max(axis=2) < 12).sum()

    visitor.resize(480, 300)
    before = stars()
    visitor.press("Enter")
    visitor.frames(3)
    visitor.click(*FIRST_TARGET)
    visitor.until(lambda: visitor.stored("progress.ini"), milliseconds=250, frames=300)
    assert stars() > before + 20


def test_a_round_is_scored_and_its_replay_downloads(visitor, on_linux):
    # A whole minute would be slow to draw in software.
    visitor.add_script("WebGL2RenderingContext.prototype.drawElementsInstanced = () => {}")
    visitor.open(RANGE + "&life=off&weather=clear")
    visitor.press("KeyG")

    def latest_round():
        return json.loads((visitor.printed("log") or ["{}"])[-1]).get("round", {"phase": "none"})

    visitor.until(lambda: latest_round()["phase"] == "playing", milliseconds=250)
    visitor.frames(4, 250)
    # The splashes teach it which pixel means which place, and then it leads the nearest crate.
    first_tries, pixels, places = [(170, 115), (310, 115), (240, 160)], [], []
    while latest_round()["phase"] == "playing":
        pixel = first_tries.pop() if first_tries else (240, 130)
        if len(places) >= 3 and latest_round()["crates"]:
            x, _, z = min((np.add(crate["position"], np.multiply(crate["velocity"], 1.7))
                           for crate in latest_round()["crates"]), key=np.linalg.norm)
            pixel = np.dot((x, z, 1), np.linalg.lstsq(places, pixels, rcond=None)[0]).tolist()
        seen = len(visitor.printed("log"))
        visitor.click(*pixel)
        visitor.frames(9, 250)
        for line in visitor.printed("log")[seen:]:
            for event in json.loads(line)["events"]:
                if event["type"] == "splash":
                    pixels.append(pixel)
                    places.append((*event["position"][::2], 1))
    assert latest_round()["score"] > 0
    assert str(latest_round()["score"]) in visitor.stored("scores.ini")
    assert visitor.stored("best-round.txt")
    visitor.frames(8, 250)
    visitor.press("Escape")
    visitor.frames(1)
    visitor.press("Escape", *["ArrowUp"] * 4, "Enter")
    assert '"round-end"' in on_linux("--script", visitor.download("*.txt"), "--trace=-")


def test_the_demo_plays_until_a_visitor_comes(visitor):
    visitor.open(RANGE + "&demo")
    visitor.until(lambda: visitor.trace() and visitor.trace()[-1]["camera"]["mode"] != "overview",
                  frames=100)
    visitor.press("Escape")  # which on a desktop would quit
    visitor.frames(2)
    assert visitor.state() == "running"


def test_dropped_pictures_are_shown_upright_and_in_turn(visitor, tmp_path):
    album = tmp_path / "album"
    album.mkdir()
    sideways = Image.new("RGB", (200, 320), BLUE)
    sideways.paste(RED, (0, 0, 100, 320))
    exif = Image.Exif()
    exif[0x0112] = 6  # its left side is the top
    sideways.save(album / "1.jpg", exif=exif)
    (album / "2.png").write_bytes(b"\x89PNG, but no more")
    Image.new("RGB", (320, 200), BLUE).save(album / "3.webp")
    visitor.expected.append("2.png: this browser cannot read the PNG picture")

    visitor.open(PICTURE)
    visitor.call("Network.enable")
    visitor.drop(album)
    visitor.until(lambda: shows(visitor, RED, np.s_[:80]) and shows(visitor, BLUE, np.s_[120:]))
    visitor.press("ArrowRight")
    visitor.until(lambda: shows(visitor, BLUE, np.s_[:80]))
    assert any("2.png" in line for line in visitor.complaints())
    assert not visitor.events("Network.requestWillBeSent")


def test_a_chosen_video_plays_round_and_round(visitor, tmp_path):
    for i, colour in enumerate([RED, BLUE]):
        Image.new("RGB", (160, 100), colour).save(tmp_path / f"{i}.png")
    subprocess.run("ffmpeg -loglevel error -r 1 -i %d.png -r 10 -pix_fmt yuv420p a.webm".split(),
                   cwd=tmp_path, check=True)
    visitor.open(PICTURE)
    visitor.call("Page.setInterceptFileChooserDialog", enabled=True)
    visitor.choose("open-files")
    chooser = visitor.until(lambda: visitor.events("Page.fileChooserOpened"))[0]
    visitor.call("DOM.setFileInputFiles", files=[str(tmp_path / "a.webm")],
                 backendNodeId=chooser["backendNodeId"])
    for colour in RED, BLUE, RED:
        visitor.until(lambda: shows(visitor, colour))


def test_a_model_a_level_and_a_replay_can_be_dropped(visitor, tmp_path, on_linux):
    visitor.open(RANGE)
    visitor.frames(1)
    visitor.drop(ROOT / "data/models/missile.3ds")
    visitor.until(lambda: visitor.trace()[-1]["camera"]["mode"] == "free")  # for its close-up
    visitor.press("Escape")

    (tmp_path / "a.glb").write_bytes(b"glTF")
    visitor.expected.append("3DS works")
    visitor.drop(tmp_path / "a.glb")
    visitor.until(lambda: any("3DS works" in line for line in visitor.complaints()))

    bodies = visitor.trace()[-1]["bodies"]
    visitor.drop(ROOT / "data/levels/garden.level")
    visitor.until(lambda: len(visitor.trace()[-1]["bodies"]) != len(bodies))

    on_linux("--seconds", 1, "--scene", "picture", "--save-script", "run.txt")
    visitor.drop(tmp_path / "run.txt")

    def is_set_aside():
        """As the traced world is, while a replay plays in one of its own."""
        ticks = len(visitor.trace())
        visitor.frames(1)
        return len(visitor.trace()) == ticks

    visitor.until(is_set_aside)

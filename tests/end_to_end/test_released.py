"""What users stored with a release opens, whole. The files are as that release wrote them."""
import json
import shutil
from pathlib import Path

RELEASED = Path(__file__).resolve().parents[1] / "released" / "1.0.0"


def play(ripplerange, name):
    output = ripplerange.run("--headless", "--script", RELEASED / name, "--trace", "-").stdout
    ticks = [json.loads(line) for line in output.splitlines()]
    return ticks, [event["type"] for tick in ticks for event in tick["events"]]


def test_the_demo_s_replay_plays_to_its_end(ripplerange):
    ticks, events = play(ripplerange, "demo-replay.txt")
    assert len(ticks) == 20 * 60
    assert sorted(events) == ["hit", "launch", "launch", "splash"]


def test_the_best_round_plays_every_shot_to_the_same_score(ripplerange):
    ticks, events = play(ripplerange, "best-round.txt")
    assert events.count("launch") == 20 and events[-1] == "round-end"
    assert ticks[-1]["round"]["score"] == 4397


def test_the_settings_hold_and_are_kept_when_saved_again(ripplerange, desktop):
    settings = Path(shutil.copytree(RELEASED, ripplerange.folder / "old")) / "settings.ini"
    window = desktop.play(ripplerange, "--config", settings, "--quality", "low", "--fps", 10)
    assert "FULLSCREEN" in desktop.run("xprop", "-id", window.id, "_NET_WM_STATE")
    window.do("key", "r")
    assert window.quit().stderr == ""
    old = (RELEASED / "settings.ini").read_text()
    assert settings.read_text() == old.replace("shower", "clear")

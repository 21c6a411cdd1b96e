"""Scripts, replays and the trace."""
import json
import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "scripts.md"
SMALL = ("--water-grid", 64, "--life", "off")


def hashes(ticks):
    return [tick["hash"] for tick in ticks]


def test_a_glide_dives_in_its_time_and_cameras_and_window_shapes_change_no_hash(ripplerange):
    small = ("--water-grid", 64, "--pond", "garden")
    ticks = ripplerange.trace(*small, script="0 look 0 1.7 0 1 0 0\n0 glide 1 0 -0.3 0 1 0 0",
                              seconds=1)
    assert [ticks[i]["camera"]["eye"][1] for i in (29, 59)] == pytest.approx([0.7, -0.3], abs=1e-3)
    diving = ripplerange.trace(*small, "--camera", "underwater", seconds=1)
    assert all(tick["camera"]["mode"] == "underwater" and tick["camera"]["eye"][1] < 0
               for tick in diving)
    tall = ripplerange.trace(*small, "--size", "360x640", seconds=1)
    assert ticks[-1]["hash"] == diving[-1]["hash"] == tall[-1]["hash"]


def test_a_command_acts_on_the_step_that_leaves_its_tick(ripplerange):
    ticks = ripplerange.trace(*SMALL, seconds=1, script="""
        0    set weather clear
        0.25 drop 0.5 0.6
        0.5  fire
        0.5  camera follow
        0.75 flatten""")
    assert [tick["tick"] for tick in ticks] == list(range(1, 61))
    assert [tick["tick"] for tick in ticks if tick["water_energy"] > 0] == list(range(16, 46))
    assert [(tick["tick"], event["type"]) for tick in ticks for event in tick["events"]] == [
        (31, "launch")]
    assert [tick["camera"]["mode"] for tick in ticks] == ["overview"] * 30 + ["follow"] * 30


def test_the_trace_has_every_key_on_every_line_and_true_motion(ripplerange):
    ticks = ripplerange.trace(*SMALL, seconds=0.5, script="0.1 fire\n0.2 round start\n0.3 fire")
    for tick in ticks:
        assert list(tick) == ["tick", "hash", "particles", "water_energy", "camera", "missiles",
                              "bodies", "level", "events", "round"]
        assert re.fullmatch("[0-9a-f]{8}", tick["hash"])
    assert [ticks[0]["round"]["phase"], ticks[-1]["round"]["phase"]] == ["none", "playing"]
    [before], [after] = (tick["missiles"] for tick in ticks[-2:])
    assert (after["velocity"][1] - before["velocity"][1]) * 60 == pytest.approx(-9.81, abs=0.001)
    for axis in range(3):
        mean = (before["velocity"][axis] + after["velocity"][axis]) / 2
        moved = after["position"][axis] - before["position"][axis]
        assert moved * 60 == pytest.approx(mean, abs=0.001)


def test_a_script_saved_on_windows_plays_as_a_clean_one(ripplerange):
    clean = ripplerange.trace(*SMALL, seconds=0.2, script="0 set weather storm\n0.1 fire\n")
    path = ripplerange.folder / "mon scénario 雨.txt"
    path.write_bytes(b"\xef\xbb\xbf0\tSET Weather Storm \r\n\r\n# caf\xe9\r\n  .10  Fire")
    assert ripplerange.trace(*SMALL, "--script", path, seconds=0.2) == clean


def test_a_value_may_be_quoted_as_in_the_settings_file(ripplerange):
    clean = ripplerange.trace(*SMALL, seconds=0.1, script="0 set weather rain\n0 camera follow")
    assert ripplerange.trace(*SMALL, seconds=0.1,
                             script="0 set weather = \"rain\"\n0 camera 'follow'") == clean


def test_of_the_settings_at_time_0_only_the_last_of_each_is_carried_out(ripplerange):
    many = "0 set weather rain\n0 set scene picture\n0 set weather storm\n0 set scene range\n" * 100
    ticks = ripplerange.trace(*SMALL, "--save-script", "run.txt", seconds=0.1, script=many)
    assert ticks == ripplerange.trace(*SMALL, "--weather", "storm", seconds=0.1)
    assert (ripplerange.folder / "run.txt").read_text().count(" set ") == 2


def test_a_drop_at_time_0_outlasts_the_settings_after_it(ripplerange):
    late = ripplerange.trace(*SMALL, seconds=0.1, script="0 drop 0.5 0.6\n0 set weather clear")
    early = ripplerange.trace(*SMALL, seconds=0.1, script="0 set weather clear\n0 drop 0.5 0.6")
    assert late == early and late[0]["water_energy"] > 0


@pytest.mark.parametrize("tail", ["", "2.5 drop 0.1 0.1 3 2.5\n", "2.5 drop 0.1 0.1 3 2.5\n2.6 dr"])
def test_the_replay_of_a_killed_run_ends_at_its_last_whole_second(ripplerange, tail):
    ticks = ripplerange.trace(*SMALL, "--demo", "--save-script", "run.txt", seconds=3)
    text = (ripplerange.folder / "run.txt").read_text()
    killed = text[:re.search(r"^2 +check \w+\n", text, re.M).end()] + tail
    result = ripplerange.run("--headless", "--demo", "--trace", "-", script=killed)
    assert hashes(map(json.loads, result.stdout.splitlines())) == hashes(ticks[:120])


def test_a_bad_line_stops_the_run_before_it_writes_anything(ripplerange):
    result = ripplerange.run("--headless", "--seconds", 1, "--trace", "out.jsonl", status=1,
                             script="0 fire\n\n900 fyre\n")
    assert ".txt: line 3: unknown command 'fyre'" in result.stderr
    assert not (ripplerange.folder / "out.jsonl").exists()


def test_a_replay_brings_its_own_seed_settings_and_end(ripplerange):
    recorded = ripplerange.trace(
        "--demo", "--seed", 77, "--weather", "storm", "--water-grid", 80, "--water-rate", 45,
        "--save-script", "run.txt", seconds=4.5, script="1 drop 0.3 0.6\n2 set scene picture")
    result = ripplerange.run("--headless", "--script", "run.txt", "--trace", "-", "--seed", 5,
                             "--size", "300x900", "--save-script", "again.txt")
    assert hashes(map(json.loads, result.stdout.splitlines())) == hashes(recorded)
    assert result.stderr == ""
    folder = ripplerange.folder
    assert (folder / "again.txt").read_text() == (folder / "run.txt").read_text()


def test_a_replay_that_diverges_says_when(ripplerange):
    ripplerange.trace(*SMALL, "--save-script", "run.txt", seconds=3, script="1.5 drop 0.3 0.6")
    changed = (ripplerange.folder / "run.txt").read_text().replace("drop 0.3 ", "drop 0.31 ")
    result = ripplerange.run("--headless", script=changed, status=1)
    assert result.stderr.count("diverged by 2.00 s") == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize("option", ["--trace", "--save-script"])
def test_a_full_disk_is_reported(ripplerange, option):
    result = ripplerange.run("--headless", "--seconds", 0.1, *SMALL, option, "/dev/full", status=1)
    assert "/dev/full: cannot write: No space left" in result.stderr


def test_the_manual_s_example_hits_and_splashes(ripplerange):
    example = re.search(r"```text\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    ticks = ripplerange.trace(*SMALL, seconds=7, script=example)
    assert [event["type"] for tick in ticks for event in tick["events"]] == [
        "launch", "hit", "launch", "splash"]


def test_the_manual_lists_every_command(ripplerange):
    message = ripplerange.run("--headless", script="0 what", status=1).stderr
    verbs = message.split("there are ")[1].strip().split(", ")
    listed = re.findall(r"^\| `([a-z-]+)", MANUAL.read_text(encoding="utf-8"), re.M)
    assert len(verbs) > 10 and set(verbs) <= set(listed)

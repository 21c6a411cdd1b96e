"""Choosing a level, and levels and the simulation's version in replays."""
import json
import re
from pathlib import Path

import pytest

from desktop import wait_for

SMALL = ("--water-grid", 64)
POND = "format 1\npond -5 -5  5 -5  5 5  -5 5  # square\n\nlauncher 0 7.4\n"
MANUAL = Path(__file__).resolve().parents[2] / "docs" / "levels.md"
OTHER_VERSION = "from another version"


def hashes(ripplerange, *args, seconds=0.2, **how):
    return [tick["hash"] for tick in ripplerange.trace(*SMALL, *args, seconds=seconds, **how)]


def replayed(ripplerange, name):
    result = ripplerange.run("--headless", "--script", name, "--trace", "-")
    assert result.stderr == ""
    return [json.loads(line)["hash"] for line in result.stdout.splitlines()]


def test_a_level_is_chosen_by_name_by_file_or_by_a_script(ripplerange):
    (ripplerange.folder / "my pond.level").write_text(POND)
    assert hashes(ripplerange, "--level", "meadow") == hashes(ripplerange)
    creek = hashes(ripplerange, "--level", "Creek")
    assert creek == hashes(ripplerange, script="0 level creek") != hashes(ripplerange)
    assert creek == hashes(ripplerange, "--level", "creek", script="0.2 end")
    mine = hashes(ripplerange, "--level", "my pond.level")
    assert mine == hashes(ripplerange, "my pond.level") != creek
    assert mine == hashes(ripplerange, script='0 level "my pond.level"')


@pytest.mark.parametrize("args, script, message", [
    (["--level", "lake"], "", "no level called 'lake'; there are creek, garden, harbour, meadow"),
    (["--level", "absent.level"], "", "absent.level: "),
    (["bad.level"], "", "bad.level: line 5: "),
    ([], "0 fire\n9 level lake", "line 2: level: there is no level called 'lake'"),
    ([], "9 level bad.level", "bad.level: line 5: "),
    ([], "9 level", "line 1: level: NAME is missing"),
    ([], "9 level\n|format 1\n|pond 1\n", "line 1: level: its text: line 2: "),
])
def test_a_bad_level_stops_the_run_at_once(ripplerange, args, script, message):
    (ripplerange.folder / "bad.level").write_text(POND + "depth deep\n")
    result = ripplerange.run("--headless", "--seconds", 0, *args, script=script, status=1)
    assert message in result.stderr


@pytest.mark.parametrize("args, script", [(["--level", "a.level"], ""), (["a.level"], ""),
                                          ([], "1 level a.level")])
def test_no_output_may_replace_the_level(ripplerange, args, script):
    (ripplerange.folder / "a.level").write_text(POND)
    result = ripplerange.run("--headless", "--seconds", 0, *args, "--trace", "./a.level",
                             script=script, status=2)
    assert "would be written over" in result.stderr
    assert (ripplerange.folder / "a.level").read_text() == POND


def test_a_level_s_look_gives_way_to_the_command_line_and_the_script(ripplerange):
    (ripplerange.folder / "plain.level").write_text(POND)
    (ripplerange.folder / "wet.level").write_text(POND + "weather storm\n")
    storm, rain = (hashes(ripplerange, "plain.level", "--weather", it) for it in ("storm", "rain"))
    assert hashes(ripplerange, "wet.level") == storm != rain
    assert hashes(ripplerange, "wet.level", "--weather", "rain") == rain
    assert hashes(ripplerange, "wet.level", script="0 set weather rain") == rain
    assert hashes(ripplerange, script="0 set weather rain\n0 level wet.level") == rain


def test_a_replay_holds_its_levels_and_needs_no_other_file(ripplerange):
    level = ripplerange.folder / "a.level"
    level.write_bytes(b"\xef\xbb\xbf" + (POND + "weather rain").replace("\n", "\r\n").encode())
    played = hashes(ripplerange, "a.level", "--save-script", "run.txt", seconds=3,
                    script="0.1 fire\n1 level creek\n1.1 fire\n2 level a.level")
    level.unlink()
    assert replayed(ripplerange, "run.txt") == played
    ripplerange.run("--headless", "--script", "run.txt", "--level", "creek",
                    "--save-script", "again.txt")
    text = (ripplerange.folder / "run.txt").read_text()
    assert (ripplerange.folder / "again.txt").read_text() == text
    assert re.search(r"^1 +level creek$", text, re.M) and text.count("|launcher 0 7.4\n") == 2

    killed = text[:text.rindex("|pond") + 10]
    (ripplerange.folder / "killed.txt").write_text(killed)
    assert replayed(ripplerange, "killed.txt") == played[:120]


def test_a_level_that_is_saved_while_it_is_played_replays_exactly(ripplerange, desktop):
    level, replay = ripplerange.folder / "a.level", ripplerange.folder / "run.txt"
    level.write_text(POND)
    window = desktop.play(ripplerange, *SMALL, "--quality", "low", "--fps", 10, level,
                          "--save-script", replay)
    level.write_text(POND + "island -1 -1  1 -1  0 1\n")
    wait_for(lambda: "|island" in replay.read_text())
    window.quit()
    assert replayed(ripplerange, replay) == [tick["hash"] for tick in window.ticks()]


@pytest.mark.parametrize("version_line", ["0 simulation 999\n", ""])
def test_a_replay_from_another_version_says_so_once_and_plays_unchecked(ripplerange, version_line):
    hashes(ripplerange, "--save-script", "run.txt", seconds=3, script="2.5 fire")
    text, count = re.subn(r"(?m)^0 +simulation \d+\n", version_line,
                          (ripplerange.folder / "run.txt").read_text())
    assert count == 1
    result = ripplerange.run("--headless", "--trace", "-",
                             script=re.sub(r"check \w+", "check 00000000", text))
    assert result.stderr.count(OTHER_VERSION) == len(result.stderr.splitlines()) == 1
    assert len(result.stdout.splitlines()) == 180 and '"launch"' in result.stdout


def test_a_script_written_by_hand_is_of_no_version(ripplerange):
    assert ripplerange.run("--headless", *SMALL, script="0 format 1\n0.1 end").stderr == ""


def test_the_manual_s_puzzle_is_solved_and_replays_exactly(ripplerange):
    blocks = MANUAL.read_text(encoding="utf-8").split("```\n")[1::2]
    (ripplerange.folder / "bath.level").write_text(next(it for it in blocks if "solution" in it))
    ticks = ripplerange.trace(*SMALL, "bath.level", "--solve", "--save-script", "run.txt",
                              seconds=14)
    assert ticks[0]["level"] == {"name": "Bath time", "state": "playing", "shots": 0, "stars": 0}
    assert ticks[-1]["level"] == {"name": "Bath time", "state": "won", "shots": 1, "stars": 3}
    events = [event["type"] for tick in ticks for event in tick["events"]]
    assert events == ["launch", "sink", "surge", "goal", "level-won"]
    assert replayed(ripplerange, "run.txt") == [tick["hash"] for tick in ticks]


def test_the_campaign_is_listed_and_its_names_are_levels(ripplerange):
    levels = [json.loads(line) for line in ripplerange.run("--list-levels").stdout.splitlines()]
    assert levels[0] == {"name": "first-splash", "title": "First splash", "pond": "meadow",
                         "par": 1, "shots": 5}
    assert [level["pond"] for level in levels] == [
        pond for pond in ("meadow", "creek", "garden", "harbour") for _ in range(8)]
    assert len({level["title"] for level in levels}) == len(levels)
    name = levels[-1]["name"]
    assert ripplerange.trace(*SMALL, "--level", name, seconds=0.1)[0]["level"]["name"] == name
    assert ripplerange.trace(*SMALL, seconds=0.1)[0]["level"]["state"] == "none"


@pytest.mark.parametrize("args, message", [([], "it needs --level"),
                                           (["--level", "creek"], "creek has no solution")])
def test_there_must_be_something_to_solve(ripplerange, args, message):
    assert message in ripplerange.run("--headless", "--solve", *args, status=2).stderr

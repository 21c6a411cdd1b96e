"""Loose bodies and their waves, as a script, the trace and --dump-swell show them."""
import json
import math

import numpy as np
import pytest

CALM = ("--water-grid", 64, "--weather", "clear", "--life", "off")
POND_SIZE = 16
DUCK = "0 spawn duck -2 0 2\n"
THROW = DUCK + "0.2 grab 2\n0.2 pull 0 0 2\n1.5 pull 0 1.5 2\n2.5 pull 3 1.5 2\n2.6 let-go\n"


def hashes(ticks):
    return [tick["hash"] for tick in ticks]


def test_free_play_opens_with_things_afloat_in_order_of_creation(ripplerange):
    bodies = ripplerange.trace("--water-grid", 64, seconds=0.5)[-1]["bodies"]
    assert all(list(body) == ["id", "kind", "position", "velocity"] for body in bodies)
    ids = [body["id"] for body in bodies]
    assert ids == sorted(set(ids)) and {"ball", "boat"} <= {body["kind"] for body in bodies}
    assert all(abs(body["position"][1]) < 0.25 for body in bodies)


def test_without_life_clear_water_is_exactly_calm(ripplerange):
    ticks = ripplerange.trace(*CALM, seconds=1)
    assert all(tick["bodies"] == [] and tick["water_energy"] == 0 for tick in ticks)
    assert not ripplerange.swell(*CALM, seconds=1).any()


def test_a_box_falls_freely_and_floats_as_archimedes_says(ripplerange):
    ticks = ripplerange.trace(*CALM, seconds=10, script="0 spawn box 2 1 1.5 0.5 0.15")
    assert ticks[11]["bodies"][0]["velocity"] == pytest.approx([0, -9.81 * 0.2, 0], abs=0.01)
    heights = [tick["bodies"][0]["position"][1] for tick in ticks[-120:]]
    assert np.mean(heights) == pytest.approx(0.5 * (0.5 - 0.15), abs=0.015)


@pytest.mark.parametrize("join", ["", "0 join\n"])
def test_a_joined_body_goes_along_with_its_neighbour(ripplerange, join):
    script = f"0 spawn plank 0 0 2\n0 spawn plank 0.236 0 2\n{join}0.2 grab 2\n0.2 pull -1 0 2"
    one, other = ripplerange.trace(*CALM, seconds=2, script=script)[-1]["bodies"]
    apart = math.dist(one["position"], other["position"])
    assert apart == pytest.approx(0.236, abs=0.01) if join else apart > 0.6


def test_a_towed_boat_keeps_its_speed_and_trails_a_kelvin_wake(ripplerange):
    how = {"seconds": 6.5, "script": "0 tow -4 1.5 4 1.5 1.1"}
    [boat] = ripplerange.trace(*CALM, **how)[-1]["bodies"]
    x, _, z = boat["position"]
    assert (x, z, boat["velocity"][0]) == pytest.approx((-4 + 1.1 * 6.5, 1.5, 1.1), abs=0.05)

    heights = ripplerange.swell(*CALM, **how)
    centres = ((np.arange(len(heights)) + 0.5) / len(heights) - 0.5) * POND_SIZE
    behind, aside = np.meshgrid(x - centres, abs(centres - z))
    degrees = np.rint(np.degrees(np.arctan2(aside, behind)))
    in_reach = (behind > 1.5) & (behind < 4)
    power = [np.mean(heights[in_reach & (degrees == angle)] ** 2) for angle in range(1, 41)]
    assert 15 <= 1 + np.argmax(power) <= 21


def test_a_duck_is_dragged_lifted_and_thrown(ripplerange):
    duck = [tick["bodies"][0] for tick in ripplerange.trace(*CALM, seconds=3, script=THROW)]
    assert duck[89]["position"] == pytest.approx([0, 0, 2], abs=0.12)
    assert duck[149]["position"] == pytest.approx([0, 1.5, 2], abs=0.03)
    before, after = duck[160]["velocity"], duck[172]["velocity"]
    assert before[0] > 3 and np.subtract(after, before) == pytest.approx([0, -1.962, 0], abs=0.01)


def test_a_saved_run_plays_again_to_the_same_hashes_on_any_number_of_threads(ripplerange):
    script = THROW + "2.6 spawn plank 1 1 0\n2.6 spawn box 1 1.1 0 0.2\n"
    script += "2.6 join 5\n2.7 tow 0 4 2 4 1"
    ticks = ripplerange.trace("--save-script", "run.txt", seconds=3.5, script=script)
    for threads in 1, 3:
        result = ripplerange.run("--headless", "--script", "run.txt", "--trace", "-",
                                 "--threads", threads, "--save-script", "again.txt")
        assert hashes(map(json.loads, result.stdout.splitlines())) == hashes(ticks)
        folder = ripplerange.folder
        assert (folder / "again.txt").read_text() == (folder / "run.txt").read_text()


def test_the_fourth_hit_bursts_the_target_into_boards_that_float(ripplerange):
    ticks = ripplerange.trace(*CALM, seconds=7, script="0 fire\n0.3 fire\n0.6 fire\n0.9 fire")
    events = [(tick, event["type"]) for tick in ticks for event in tick["events"]]
    assert [name for _, name in events] == ["launch"] * 4 + ["hit"] * 4 + ["burst"]
    assert next(tick for tick in ticks if tick["bodies"]) is events[-1][0]
    boards = ticks[-1]["bodies"]
    assert {board["kind"] for board in boards} == {"plank"}
    assert sum(abs(board["position"][1]) < 0.06 for board in boards) >= 8


def test_a_round_has_no_loose_bodies(ripplerange):
    script = "0.1 round start\n0.2 spawn box 0 1 2\n0.2 tow 0 0 1 1 1\n0.4 round stop"
    counts = [len(tick["bodies"])
              for tick in ripplerange.trace("--water-grid", 64, seconds=0.5, script=script)]
    assert counts[0] == counts[-1] > 0 and set(counts[6:24]) == {0}

"""Measures the figures in the manual again, and prints their tables. Leave the machine idle."""
import argparse
import os
import sys
import tempfile
from typing import Callable

import browser
import frames
import models
import recording
import resources
import simulation
import window
from running import ROOT
from tables import Table

# Each is given the number of rounds.
GROUPS: dict[str, Callable[[int], Table]] = {
    "water": simulation.water,
    "library": simulation.library,
    "particles": simulation.particles,
    "ticks": simulation.ticks,
    "720p": lambda _: window.frame_rates(1280, 720, least_rate=60, least_scale=0.65),
    "1080p": lambda _: window.frame_rates(1920, 1080, least_rate=30, least_scale=None),
    "hitches": window.hitches,
    "levels": window.level_loading,
    "frames": frames.against_peers,
    "hard-cases": frames.hard_cases,
    "browser": browser.against_peers,
    "recording": recording.formats,
    "start-up": resources.start_up,
    "idling": resources.idling,
    "memory": resources.memory,
    "power": resources.power,
    "models": models.loading,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/bench", description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), metavar="GROUP",
                        help=f"all of these by default: {', '.join(GROUPS)}")
    parser.add_argument("--rounds", type=int, default=3, metavar="N",
                        help="how many runs a median is taken from; 3 by default")
    parser.add_argument("--write", action="store_true",
                        help="also put each table in its place in docs/performance.md")
    arguments = parser.parse_args()
    for name in set(arguments.groups) - set(GROUPS):
        parser.error(f"there is no group '{name}'; there are: {', '.join(GROUPS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    page = ROOT / "docs" / "performance.md"
    for name in arguments.groups:
        print(f"=== {name}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            # No run may touch the user's settings, or be heard.
            os.environ.update(XDG_DATA_HOME=folder, SDL_AUDIODRIVER="dummy")
            os.chdir(folder)
            table = GROUPS[name](arguments.rounds)
            os.chdir(ROOT)
        print(table.markdown(), flush=True)
        if arguments.write:
            page.write_text(table.replace_in(page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()

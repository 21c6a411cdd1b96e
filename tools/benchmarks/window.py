"""The real window loop, timed from swap to swap with default settings.

It preloads swap_log.c into the game, and gives each run fresh settings, and a Mesa shader cache
that is either empty or has seen the same run.
"""
import statistics
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from peers import compiled
from running import PROGRAM, display, run
from tables import Table, at_least, at_most

BUSIEST_LEVEL = "out-with-a-bang"
PLACES = {"The garden pond": ["--pond", "garden"],
          f"The busiest level, `{BUSIEST_LEVEL}`": ["--level", BUSIEST_LEVEL, "--solve"]}

# The script's seconds, and those of the variables, at which each thing first happens.
EVENTS = {"The first explosion and splash": 1, "A change of weather": 5, "A dive": 7,
          "The menu": 9, "A dropped photo of 12 megapixels": 10}
EVENTS_SCRIPT = """0 aim target
1 fire
2 aim water
2 fire
5 set weather storm
7 camera underwater
"""
EVENTS_VARIABLES = {"SWAP_LOG_ESCAPE_AT": "9", "SWAP_LOG_RESUME_AT": "9.7",
                    "SWAP_LOG_DROP_AT": "10", "SWAP_LOG_DROP": "photo.jpg"}


class Frame(NamedTuple):
    began: float  # in seconds since the first swap
    ms: float
    scale: float


@cache
def swap_log() -> Path:
    return compiled(Path(__file__).with_name("swap_log.c"), "-shared", "-fPIC", "-D_GNU_SOURCE",
                    *run("pkg-config", "--cflags", "--libs", "sdl2").split())


def play(*options: str, script: str = "", shader_cache: str = "cache",
         variables: dict[str, str] | None = None) -> tuple[float, list[Frame]]:
    """The seconds from the launch to the first swap, and the frames after that."""
    with display(), tempfile.TemporaryDirectory() as home:
        environment = (variables or {}) | {
            "XDG_DATA_HOME": home, "LD_PRELOAD": str(swap_log()),
            "MESA_SHADER_CACHE_DIR": str(Path(shader_cache).resolve())}
        if script:
            Path(home, "script.txt").write_text(script)
            options += ("--script", f"{home}/script.txt")
        launch = time.monotonic()
        log = run(PROGRAM, "--seed", "1", *options, **environment)
    (_, first, _), *rest = [tuple(map(float, line.split())) for line in log.splitlines()]
    return first - launch, [Frame(began - first, 1000 * (ended - began), scale)
                            for began, ended, scale in rest]


def play_warm(*options: str, script: str = "") -> list[Frame]:
    """The frames of a second run. A smaller or quicker first one would leave programs out."""
    play(*options, script=script)
    return play(*options, script=script)[1]


def longest(frames: list[Frame], start: float, end: float) -> float:
    return max(frame.ms for frame in frames if start <= frame.began < end)


def frame_rates(width: int, height: int, least_rate: int, least_scale: float | None) -> Table:
    table = Table(f"At {width}×{height}", "Frames a second", "Goal", "99th percentile, ms",
                  "Longest, ms", "Median scale", "Least scale", "Goal")
    for place, options in PLACES.items():
        frames = play_warm(*options, "--seconds", "8", "--size", f"{width}x{height}")
        times = [frame.ms for frame in frames if frame.began >= 1]
        scales = [frame.scale for frame in frames if frame.began >= 1]
        rate = round(1000 / statistics.mean(times), 1)
        table.add(place, rate, at_least(least_rate, rate),
                  statistics.quantiles(times, n=100, method="inclusive")[98], max(times),
                  f"{statistics.median(scales):.2f}", f"{min(scales):.2f}",
                  at_least(least_scale, min(scales)) if least_scale else "")
    return table


def longest_frames(shader_cache: str) -> dict[str, float]:
    """From each event to the next."""
    start, frames = play("--seconds", "12", script=EVENTS_SCRIPT, shader_cache=shader_cache,
                         variables=EVENTS_VARIABLES)
    ends = [*list(EVENTS.values())[1:], float("inf")]
    return {"From launch to the first swap": 1000 * start} | {
        name: longest(frames, second, end) for (name, second), end in zip(EVENTS.items(), ends)}


def hitches(_rounds: int) -> Table:
    Image.effect_noise((4000, 3000), 40).convert("RGB").save("photo.jpg")
    with tempfile.TemporaryDirectory() as shader_cache:
        cold, warm = longest_frames(shader_cache), longest_frames(shader_cache)
    table = Table("Longest frame", "Warm cache, ms", "Goal", "Empty cache, ms", "Goal")
    for name in warm:
        warm_goal, cold_goal = (50, 50) if name in EVENTS else (500, 2000)
        table.add(name, warm[name], at_most(warm_goal, warm[name]),
                  cold[name], at_most(cold_goal, cold[name]))
    return table


def level_loading(_rounds: int) -> Table:
    """The whole of the frame in which a level is loaded, and of one in which it is retried."""
    script = f"2 level {BUSIEST_LEVEL}\n2 solve\n6 reset\n"
    frames = play_warm("--seconds", "7", script=script)
    load, retry = longest(frames, 1.5, 3), longest(frames, 5.5, 8)
    table = Table("The busiest level", "The whole frame, ms", "Goal")
    table.add("Loading it", load, at_most(300, load))
    table.add("Retrying it", retry, at_most(50, retry))
    return table

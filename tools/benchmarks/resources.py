"""What a run asks of the machine: time to start, memory, and the processor while little happens."""
import re
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Iterator

import peers
from running import PROGRAM, Figures, display, medians, run, started, timed
from tables import Table, at_most

SETTLING_SECONDS, SECONDS = 2, 4
DRIVER = re.compile(r"swrast_dri|libgallium|libLLVM")

SCREENSAVERS = {"Over a picture": ["--scene=picture"],
                "On the meadow": ["--pond=meadow"],
                "The same with `--water-grid 256`": ["--pond=meadow", "--water-grid=256"]}


def draw_first_frame(program: Path, **environment: str) -> Figures:
    Path("first.png").unlink(missing_ok=True)
    return timed(program, "--headless", "--quality=low", "--seconds=0", "--screenshot=first.png",
                 **environment)


def start_up(rounds: int) -> Table:
    programs = PROGRAM, peers.first_release()
    for program in programs:
        draw_first_frame(program)  # fills the cache
    table = Table("Mesa's shader cache", "Ours, seconds", "1.0.0, seconds", "Goal")
    for cache, is_off, goal in ("Warm", "false", 0.5), ("Off", "true", 2):
        times = medians(rounds, {
            program: partial(draw_first_frame, program, MESA_SHADER_CACHE_DISABLE=is_off)
            for program in programs})
        ours, old = (times[program]["seconds"] for program in programs)
        table.add(cache, ours, old, at_most(goal, ours))
    return table


@contextmanager
def playing(program: Path, *options: str, **environment: str) -> Iterator[Path]:
    """Its folder in /proc, once it has settled."""
    with started(program, "--seed=1", "--hints=off", *options, **environment) as process:
        time.sleep(SETTLING_SECONDS)
        yield Path("/proc", str(process.pid))


def memory(_rounds: int) -> Table:
    def resident(program: Path, quality: str) -> int:
        with playing(program, f"--quality={quality}") as process:
            time.sleep(SETTLING_SECONDS)
            [kibibytes] = re.findall(r"VmRSS:\s*(\d+)", (process / "status").read_text())
            return round(int(kibibytes) / 1024)

    old = peers.first_release()
    table = Table("Quality", "Ours, MiB", "1.0.0, MiB")
    with display():
        for quality in "low", "high":
            table.add(f"`{quality}`", resident(PROGRAM, quality), resident(old, quality))
    return table


def percent_of_a_core(process: Path) -> float:
    def nanoseconds() -> int:
        return sum(int(path.read_text().split()[0]) for path in process.glob("task/*/schedstat"))

    time.sleep(SETTLING_SECONDS)
    before = nanoseconds()
    time.sleep(SECONDS)
    return 100 * (nanoseconds() - before) / 1e9 / SECONDS


def idling(_rounds: int) -> Table:
    shares = {}
    with display(), started("openbox", "--sm-disable"):
        with playing(PROGRAM) as process:
            run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Ripple Range",
                "windowactivate", "--sync")
            run("xdotool", "key", "p")
            shares["Paused"] = percent_of_a_core(process)
            run("xdotool", "key", "p", "getactivewindow", "windowminimize")
            shares["Minimised"] = percent_of_a_core(process)
        with playing(PROGRAM, "--scene=picture", "--weather=clear", "--life=off") as process:
            shares["A calm picture"] = percent_of_a_core(process)
        with playing(PROGRAM, "--screensaver") as process:
            run("xset", "s", "activate")
            shares["The screensaver, blanked"] = percent_of_a_core(process)
    table = Table("At rest", "Share of one core, %", "Goal")
    for state, share in shares.items():
        table.add(state, share, at_most(1, share))
    return table


def percent_outside_the_driver(process: Path) -> float:
    run("perf", "record", "--event=cpu-clock", "--no-buildid", "--output=perf.data",
        f"--pid={process.name}", "--", "sleep", str(SECONDS))
    report = run("perf", "report", "--input=perf.data", "--stdio", "--quiet", "--sort=dso",
                 "--fields=period,dso")
    libraries = re.findall(r"^\s*(\d+)\s+(\S+)", report, re.MULTILINE)
    nanoseconds = sum(int(period) for period, name in libraries if not DRIVER.match(name))
    return 100 * nanoseconds / 1e9 / SECONDS


def power(_rounds: int) -> Table:
    table = Table("`--screensaver --quality low`", "Share of one core, %", "Goal")
    with display("320x180"):
        for name, options in SCREENSAVERS.items():
            with playing(PROGRAM, "--screensaver", "--quality=low", *options,
                         GALLIUM_NOOP="1") as process:
                share = percent_outside_the_driver(process)
            table.add(name, share, at_most(3, share))
    return table

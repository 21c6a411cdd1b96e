"""The water and the particles against their peers, on one thread, and whole ticks."""
import platform
from pathlib import Path
from typing import Callable

from peers import SOURCES, compiled
from running import PROGRAM, ROOT, Figures, Word, bench, lines_of, medians, timed
from tables import Table, at_least, at_most

SIDES = "256", "512", "1024", "2048", "4096"
GRAVITY_SIDES = SIDES[:3]
UNEVEN_SIDES = "100", "333", "1000"
POOLS = "256", "2048", "8192"


def by_size(*command: Word) -> Callable[[], Figures]:
    def milliseconds() -> Figures:
        lines = lines_of(*command)
        assert all(line["threads"] == 1 for line in lines)
        return {str(line["size"]): line["ms"] for line in lines}
    return milliseconds


def ours(case: str) -> Callable[[], Figures]:
    return by_size(PROGRAM, f"--bench={case}", "--threads=1")


def water(rounds: int) -> Table:
    peers = {"water-eight-pixel": "baseline.c", "water-capillary": "baseline.c",
             "water-gravity": "spectral.c"}
    times = medians(rounds, {
        "water-eight-pixel": ours("water-eight-pixel"),
        "baseline.c": by_size(compiled(SOURCES / "baseline.c"), *SIDES),
        "water-capillary": ours("water-capillary"),
        "water-gravity": ours("water-gravity"),
        "spectral.c": by_size(compiled(SOURCES / "spectral.c", "-lfftw3f"), *GRAVITY_SIDES)})
    table = Table("Case", "Peer", "Side", "Ours, ms", "Peer, ms", "Times as fast", "Goal")
    for case, peer in peers.items():
        for row, side in enumerate(sorted(times[case], key=int)):
            ratio = times[peer][side] / times[case][side]
            goals = {"water-eight-pixel": at_least(2 if int(side) <= 1024 else 1.2, ratio),
                     "water-gravity": at_least(2, ratio)}
            names = ("", "") if row else (f"`{case}`", f"`{peer}`")
            table.add(*names, side, times[case][side], times[peer][side], ratio,
                      goals.get(case, ""))
    return table


def library(rounds: int) -> Table:
    program = compiled(Path(__file__).with_name("library.c"), f"-I{ROOT}/src/ripple",
                       PROGRAM.parent / "src" / "ripple" / "libripple.a")
    # Our edge and instructions, and the processor that the peer is built for.
    cases = {"Walls": ("reflect", "native", "native"),
             "An absorbing edge": ("absorb", "native", "native")}
    if platform.machine() == "x86_64":
        cases["Walls, with both held to AVX2"] = "reflect", "avx2", "x86-64-v3"
    table = Table("Times as fast as `baseline.c`", *(f"Side {side}" for side in UNEVEN_SIDES))
    for name, (edge, instructions, processor) in cases.items():
        peer = compiled(SOURCES / "baseline.c", processor=processor)
        times = medians(rounds, {"ours": by_size(program, edge, instructions, *UNEVEN_SIDES),
                                 "peer": by_size(peer, *UNEVEN_SIDES)})
        table.add(name, *(times["peer"][side] / times["ours"][side] for side in UNEVEN_SIDES))
    return table


def particles(rounds: int) -> Table:
    times = medians(rounds, {"ours": ours("particles"),
                             "peer": by_size(compiled(SOURCES / "particles.c"), *POOLS)})
    table = Table("Particles", "Ours, µs", "`particles.c`, µs", "Times as fast")
    for count in POOLS:
        own, peer = 1000 * times["ours"][count], 1000 * times["peer"][count]
        table.add(count, own, peer, peer / own)
    return table


def ticks(rounds: int) -> Table:
    goals = {"tick-range": 1, "tick-wreck": 4}
    times = medians(rounds, {case: bench(PROGRAM, case) for case in goals} | {
        "minute": lambda: timed(PROGRAM, "--headless", "--seconds=60")})
    table = Table("Case", "Threads", "A tick, ms", "Goal")
    for case, goal in goals.items():
        table.add(f"`{case}`", round(times[case]["threads"]), times[case]["ms"],
                  at_most(goal, times[case]["ms"]))
    table.add("`--headless --seconds 60`, start-up included", "",
              1000 * times["minute"]["seconds"] / (60 * 60), "")
    return table

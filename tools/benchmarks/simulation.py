"""The water and the particles against their peers, on one thread, and whole ticks."""
from typing import Callable

import peers
from running import PROGRAM, Figures, Word, bench, lines_of, medians, timed
from tables import Table, at_least, at_most


def by_size(*command: Word) -> Callable[[], Figures]:
    def milliseconds() -> Figures:
        lines = lines_of(*command)
        assert all(line["threads"] == 1 for line in lines)
        return {str(line["size"]): line["ms"] for line in lines}
    return milliseconds


def ours(case: str) -> Callable[[], Figures]:
    return by_size(PROGRAM, f"--bench={case}", "--threads=1")


def water(rounds: int) -> Table:
    cases = {"water-eight-pixel": "baseline.c", "water-capillary": "baseline.c",
             "water-gravity": "spectral.c"}
    times = medians(rounds, {"water-eight-pixel": ours("water-eight-pixel"),
                             "baseline.c": by_size(peers.compiled("baseline")),
                             "water-capillary": ours("water-capillary"),
                             "water-gravity": ours("water-gravity"),
                             "spectral.c": by_size(peers.compiled("spectral", "-lfftw3f"))})
    table = Table("Case", "Peer", "Side", "Ours, ms", "Peer, ms", "Times as fast", "Goal")
    for case, peer in cases.items():
        for row, side in enumerate(sorted(times[case], key=int)):
            ratio = times[peer][side] / times[case][side]
            goals = {"water-eight-pixel": at_least(2 if int(side) <= 1024 else 1.2, ratio),
                     "water-gravity": at_least(2, ratio)}
            names = ("", "") if row else (f"`{case}`", f"`{peer}`")
            table.add(*names, side, times[case][side], times[peer][side], ratio,
                      goals.get(case, ""))
    return table


def particles(rounds: int) -> Table:
    times = medians(rounds, {"ours": ours("particles"),
                             "peer": by_size(peers.compiled("particles"))})
    table = Table("Particles", "Ours, µs", "`particles.c`, µs", "Times as fast")
    for count in sorted(times["ours"], key=int):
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

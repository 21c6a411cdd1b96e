"""Whole frames in a window, one after another: against the peers, and in hard cases."""
from pathlib import Path

from PIL import Image

import browser
import peers
from chromium import Chromium
from models import tori
from running import PROGRAM, Figures, bench, display, medians
from tables import Cell, Table, at_least

# For each case, its peers and how many times as fast it should be.
PEERS: dict[str, dict[str, float | None]] = {
    "frame-picture": {"jquery.ripples": 6, "1.0.0's `frame-picture`": None},
    "frame-range-low": {"three.js": 2.5, "1.0.0's `frame-range-low`": 1},
    "frame-range-medium": {"1.0.0's `frame-range-high`": 1},
    "frame-range-high": {"1.0.0's `frame-range-high`": 0.5},
}

HARD_CASES = {
    "A 3840×2160 window": "frame-range-low --size 3840x2160",
    "A storm with twenty missiles": "frame-range-low --weather storm --script salvo.txt",
    "The camera inside the smoke": "frame-range-low --script smoke.txt",
    "Rain on a 4096 grid": "frame-range-low --weather rain --water-grid 4096",
    "A missile of 800,000 triangles": "frame-range-low huge.3ds",
    "24-megapixel photos, a second each": "frame-picture --slide-seconds 1 1.jpg 2.jpg",
}

HEADINGS = "Mean, ms", "99th percentile, ms", "Ticks undrawn"


def cells_of(line: Figures) -> tuple[Cell, ...]:
    return line["ms"], line["p99_ms"], round(line.get("undrawn_ticks", 0))


def against_peers(rounds: int) -> Table:
    old = peers.first_release()
    with display(), Chromium(browser.OPTIONS) as chromium:
        times = medians(rounds, {
            "frame-picture": bench(PROGRAM, "frame-picture"),
            "jquery.ripples": lambda: browser.measure_peer(chromium, "jquery.ripples"),
            "1.0.0's `frame-picture`": bench(old, "frame-picture"),
            "frame-range-low": bench(PROGRAM, "frame-range-low"),
            "three.js": lambda: browser.measure_peer(chromium, "three.js"),
            "1.0.0's `frame-range-low`": bench(old, "frame-range-low")})
        # These take half a minute each.
        times |= medians(1, {"frame-range-medium": bench(PROGRAM, "frame-range-medium"),
                             "1.0.0's `frame-range-high`": bench(old, "frame-range-high"),
                             "frame-range-high": bench(PROGRAM, "frame-range-high")})
    table = Table("Case", *HEADINGS, "Peer", "Its mean, ms", "Times as fast", "Goal")
    for case, goals in PEERS.items():
        for row, (peer, goal) in enumerate(goals.items()):
            ratio = times[peer]["ms"] / times[case]["ms"]
            ours = ("",) * 4 if row else (f"`{case}`", *cells_of(times[case]))
            table.add(*ours, peer, times[peer]["ms"], ratio, at_least(goal, ratio) if goal else "")
    return table


def write_hard_inputs() -> None:
    Path("salvo.txt").write_text("".join(
        f"{3 + i / 10} aim {i % 5 - 2} {i % 4 - 4}\n{3 + i / 10} fire\n" for i in range(20)))
    Path("smoke.txt").write_text("0 look 0.4 2.4 -1.9 0 2.6 -3\n")
    Path("huge.3ds").write_bytes(tori(800_000))
    photo = Image.effect_mandelbrot((6000, 4000), (-2, -1, 1, 1), 30).convert("RGB")
    photo.save("1.jpg")
    photo.rotate(180).save("2.jpg")


def hard_cases(_rounds: int) -> Table:
    write_hard_inputs()
    table = Table("Hard case", *HEADINGS)
    with display("3840x2160"):
        for name, arguments in HARD_CASES.items():
            table.add(name, *cells_of(bench(PROGRAM, *arguments.split())()))
    return table

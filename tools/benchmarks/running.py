"""Runs programs to be measured: in turn, and on an X server of their own."""
import json
import os
import statistics
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Hashable, Iterator, Mapping, TypeVar
from unittest.mock import patch

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build" / "ripplerange"

Word = str | Path
Figures = dict[str, float]
Key = TypeVar("Key", bound=Hashable)


def run(*command: Word, **environment: str) -> str:
    """Its output. What it says on standard error is shown only if it fails."""
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    if result.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def timed(*command: Word, **environment: str) -> Figures:
    """A whole run, by the clock and in processor time, which counts the programs that it ran."""
    started, before = time.perf_counter(), os.times()
    run(*command, **environment)
    seconds, after = time.perf_counter() - started, os.times()
    used = (after.children_user + after.children_system
            - before.children_user - before.children_system)
    return {"seconds": seconds, "processor_seconds": used}


def lines_of(*command: Word) -> list[dict[str, Any]]:
    return [json.loads(line) for line in run(*command).splitlines()]


def bench(program: Path, case: str, *options: Word) -> Callable[[], Figures]:
    """What runs a case of --bench that has one line."""
    def figures() -> Figures:
        [line] = lines_of(program, f"--bench={case}", *options)
        return {name: value for name, value in line.items() if name != "bench"}
    return figures


def medians(rounds: int, runs: Mapping[Key, Callable[[], Figures]]) -> dict[Key, Figures]:
    """The runs take turns, so that a machine's changes of speed fall on all alike."""
    results = [{key: measure() for key, measure in runs.items()} for _ in range(rounds)]
    return {key: {name: statistics.median(result[key].get(name, 0) for result in results)
                  for name in {name for result in results for name in result[key]}}
            for key in runs}


@contextmanager
def started(*command: Word, **environment: str) -> Iterator["subprocess.Popen[str]"]:
    """It must still be running when the block ends."""
    with subprocess.Popen(command, env=os.environ | environment, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        try:
            yield process
            if process.poll() is not None:
                raise SystemExit(f"{' '.join(map(str, command))} ended by itself")
        finally:
            process.terminate()


@contextmanager
def display(size: str = "1920x1080") -> Iterator[None]:
    """Programs that start meanwhile open their windows on it, and draw in software."""
    with started("Xvfb", "-screen", "0", f"{size}x24", "-displayfd", "1", "-noreset",
                 "-nolisten", "tcp") as server:
        assert server.stdout
        with patch.dict(os.environ, DISPLAY=f":{server.stdout.readline().strip()}",
                        SDL_VIDEODRIVER="x11"):
            os.environ.pop("WAYLAND_DISPLAY", None)
            yield

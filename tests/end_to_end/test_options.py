"""The command line, --help and the page that repeats it."""
import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "options.md"


def test_the_manual_holds_the_help_word_for_word(ripplerange):
    result = ripplerange.run("--help")
    assert result.stderr == ""
    assert f"```text\n{result.stdout}```" in MANUAL.read_text(encoding="utf-8")
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_every_choice_and_limit_in_the_help_is_accepted(ripplerange):
    text = ripplerange.run("-h").stdout
    values = [(name, choice) for name, choices in re.findall(r"(--\S+) (\S+\|\S+)", text)
              for choice in choices.split("|")]
    values += [(name, value)
               for name, *limits in re.findall(
                   r"(--\S+) .*\n +\((\S+) to (\S+); default (\S+)\)", text)
               for value in (limits[2:] if name == "--size" else limits)]
    assert len(values) > 50
    words = [word for pair in values for word in pair]
    version = ripplerange.run(*words, "--version").stdout
    assert re.fullmatch(r"Ripple Range \d+\.\d+\.\d+\n", version)


@pytest.mark.parametrize("args, message", [
    ("--wether rain", "--wether: unknown option; did you mean --weather?"),
    ("--water-e=reflect --water-r", "--water-r: needs a value"),
    ("--sc range", "did you mean --scene or --screensaver or --script or --screenshot?"),
    ("--frobnicate=1", "--frobnicate: unknown option; --help lists them all"),
    ("-headless", "-headless: unknown option; did you mean --headless?"),
    ("-q", "-q: unknown option"),
    ("--headless=1", "--headless: takes no value"),
    ("--screenshot --headless", "--screenshot: needs a value before --headless"),
    ("--script=", "--script: the name is empty"),
    ("--background 80808", "--background: '80808' is not a colour"),
    ("--weather snow", "--weather: 'snow' is not one of shower, clear, rain, storm"),
    ("--water-grid 63", "--water-grid: 63 is out of range: it must be from 64 to 4096"),
    ("--water-grid 100.5", "--water-grid: 100.5 is not a whole number"),
    ("--water-damping nan", "--water-damping: 'nan' is not a number"),
    ("--seconds -1", "--seconds: -1 is out of range"),
    ("--seconds 3s", "--seconds: '3s' is not a number"),
    ("--seconds 1,5", "use a point for decimals"),
    ("--seed 9007199254740993", "--seed: 9007199254740993 is out of range"),
    ("--size 640", "--size: '640' is not a size such as 1280x720"),
    ("--size 0x100", "--size: '0x100' is not a size"),
    ("--time-of-day 12:60", "--time-of-day: '12:60' is not a time"),
])
def test_a_wrong_option_is_named_with_its_cause(ripplerange, args, message):
    result = ripplerange.run(*args.split(), status=2)
    assert message in result.stderr
    assert result.stdout == ""


def test_the_seed_picks_the_rain_and_is_1_when_headless(ripplerange):
    def last_hash(*args):
        return ripplerange.trace("--water-grid", 64, *args, seconds=0.1)[-1]["hash"]
    assert last_hash() == last_hash("--seed", 1) != last_hash("--seed", 2**32 + 1)

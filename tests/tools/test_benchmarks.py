"""What tools/bench does with figures once it has them. Nothing here is timed."""
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools/benchmarks"))
from running import medians  # noqa: E402
from tables import Table, at_least, at_most, figure  # noqa: E402


@pytest.mark.parametrize("value, text", [
    (0.005478, "0.00548"), (2.5, "2.50"), (9.996, "10.0"), (133.4, "133"), (1234.0, "1230"),
    (0.0, "0.00")])
def test_a_figure_has_three_digits(value, text):
    assert figure(value) == text


def test_a_goal_is_missed_by_any_amount():
    assert [at_least(2.5, ratio) for ratio in (2.5, 2.499)] == ["2.5", "2.5, **missed**"]
    assert [at_most(4, ms) for ms in (4, 4.001)] == ["4", "4, **missed**"]


def test_a_table_replaces_only_the_one_with_its_headings():
    table = Table("Case", "ms")
    table.add("", 1.5)
    other = "\nProse.\n\n| Case | ms | Goal |\n| --- | --- | --- |\n| b | 2 | 3 |\n"
    assert (table.replace_in("| Case | ms |\n| --- | --- |\n| a | 1 |\n| b | 2 |\n" + other)
            == "| Case | ms |\n| --- | --- |\n| | 1.50 |\n" + other)
    with pytest.raises(SystemExit, match="0 tables"):
        table.replace_in(other)


def test_runs_take_turns_and_a_figure_that_is_left_out_counts_as_zero():
    lines = iter([{"ms": 9, "undrawn": 7}, *({"ms": ms} for ms in (20, 1, 40, 2, 30))])
    assert medians(3, {"ours": lines.__next__, "peer": lines.__next__}) == {
        "ours": {"ms": 2, "undrawn": 0}, "peer": {"ms": 30}}

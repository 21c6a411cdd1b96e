"""Markdown tables of figures, and how a figure is set beside its goal."""
import re

Cell = str | int | float


def figure(value: float) -> str:
    """To three significant digits, and with no exponent."""
    mantissa, exponent = f"{value:.2e}".split("e")
    return f"{float(f'{mantissa}e{exponent}'):.{max(2 - int(exponent), 0)}f}"


def at_least(goal: float, value: float) -> str:
    return f"{goal:g}" + (", **missed**" if value < goal else "")


def at_most(goal: float, value: float) -> str:
    return f"{goal:g}" + (", **missed**" if value > goal else "")


def row_of(cells: tuple[Cell, ...]) -> str:
    words = [figure(cell) if isinstance(cell, float) else str(cell) for cell in cells]
    return "|" + "".join(f" {word} |" if word else " |" for word in words) + "\n"


class Table:
    def __init__(self, *headings: str):
        self.rows = [row_of(headings), row_of(("---",) * len(headings))]

    def add(self, *cells: Cell) -> None:
        self.rows.append(row_of(cells))

    def markdown(self) -> str:
        return "".join(self.rows)

    def replace_in(self, page: str) -> str:
        """It takes the place of the table that has the same headings."""
        page, count = re.subn(rf"^{re.escape(self.rows[0])}(\|.*\n)+", lambda _: self.markdown(),
                              page, flags=re.MULTILINE)
        if count != 1:
            raise SystemExit(f"the page has {count} tables that begin {self.rows[0]}")
        return page

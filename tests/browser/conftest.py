"""tools/platforms/check-web runs these tests, and says where the site and Linux's program are."""
import os
import subprocess
from pathlib import Path

import pytest

from visitor import Chromium, Visitor, serve


@pytest.fixture(scope="session")
def built():
    return Path(os.environ["RIPPLERANGE_SITE"])


@pytest.fixture(scope="session")
def browser():
    with Chromium() as chromium:
        yield chromium


@pytest.fixture
def folder(built, tmp_path):
    """The site, in a subfolder of its server. A test may add files to it, and unlink them."""
    copy = tmp_path / "server" / "games" / "pond"
    for file in built.rglob("*.*"):
        link = copy / file.relative_to(built)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(file)
    return copy


@pytest.fixture
def visitor(browser, folder, tmp_path):
    """The test fails if anything is left in the console, but for what it has `expected`."""
    with serve(folder.parents[1]) as address:
        tab = Visitor(browser, f"{address}/games/pond", tmp_path / "downloads")
        yield tab
        complaints = tab.complaints()
        tab.close()
    browser.events.clear()
    assert [line for line in complaints if not any(part in line for part in tab.expected)] == []


@pytest.fixture
def on_linux(tmp_path):
    def run(*arguments):
        return subprocess.run([os.environ["RIPPLERANGE"], "--headless", *map(str, arguments)],
                              cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True).stdout
    return run

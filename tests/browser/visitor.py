"""Somebody at the page. They hand out its frames one by one, so no test depends on speed."""
import io
import json
import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tools"))
from chromium import PATIENCE, Chromium, Tab, serve  # noqa: E402,F401

# Each is still one of the browser's own frames, but is told the time that the test chooses.
FRAME_CONTROL = """{
  const request = requestAnimationFrame.bind(window);
  let waiting = [], now = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.offerFrame = (milliseconds) => new Promise((done) => request(() => {
    now += milliseconds;
    setTimeout(done);
    for (const callback of waiting.splice(0)) callback(now);
  }));
}"""
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "F5": 116}


class Visitor(Tab):
    def __init__(self, browser, site, downloads):
        super().__init__(browser)
        self.site, self.downloads = site, downloads
        # The driver says so of screenshots, and of the frames that auto quality waits for.
        self.expected = ["GPU stall due to ReadPixels"]
        browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads),
                     browserContextId=self.context)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.add_script(FRAME_CONTROL)
        self.resize(320, 200)

    def add_script(self, source):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=source)

    def open(self, query="", expecting="running"):
        self.go(f"{self.site}/?{query}")
        self.until(self.state, milliseconds=17)
        assert self.state() == expecting, self.text()

    def state(self):
        return self.evaluate("document.body.dataset.state")

    def text(self):
        return self.evaluate("document.body.innerText")

    def frames(self, count=1, milliseconds=100):
        for _ in range(count):
            self.evaluate(f"offerFrame({milliseconds})")

    def until(self, condition, milliseconds=200, frames=None):
        """`frames` bounds what depends on the game alone. Otherwise the browser is waited for."""
        deadline, count = time.monotonic() + PATIENCE, 0
        while not (result := condition()):
            assert time.monotonic() < deadline and count != frames, (self.text(), self.complaints())
            if milliseconds:
                self.frames(1, milliseconds)
            else:
                time.sleep(0.05)
            count += 1
        return result

    # --- What can be seen

    def picture(self):
        return np.asarray(Image.open(io.BytesIO(self.screenshot())).convert("RGB"), dtype=float)

    def trace(self):
        """With trace=- in the query."""
        return [json.loads(line) for line in self.printed("log") if line.startswith('{"tick"')]

    def happened(self, kind):
        return [event for tick in self.trace() for event in tick["events"] if event["type"] == kind]

    def stored(self, name):
        return self.evaluate(f"localStorage.getItem('ripplerange/{name}')") or ""

    def download(self, pattern):
        return self.until(lambda: list(self.downloads.glob(pattern)))[0]

    # --- Hands. Places are in CSS pixels.

    def press(self, *codes, modifiers=0):
        for code in codes:
            for kind in "rawKeyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=kind, code=code, key=code,
                          windowsVirtualKeyCode=KEY_CODES.get(code, 0), modifiers=modifiers)

    def choose(self, row):
        """From the menu's first page, counting up from its foot."""
        rows = ["defaults", "help", "screenshot", "open-files"]
        self.press("Escape", "ArrowUp", *["ArrowUp"] * (1 + rows.index(row)), "Enter")

    def mouse(self, kind, x, y, **more):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **more)

    def click(self, x, y):
        self.mouse("mouseMoved", x, y)
        self.mouse("mousePressed", x, y, button="left", buttons=1, clickCount=1)
        self.mouse("mouseReleased", x, y, button="left", buttons=0, clickCount=1)

    def touch(self, kind, *places):
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(places)]
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)

    def tap(self, x, y):
        self.touch("Start", (x, y))
        self.touch("End")

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.call("Input.dispatchDragEvent", type=kind, x=100, y=100, data=data)

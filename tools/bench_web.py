"""Times the browser's version against other programs, in the same Chromium at 1280x720.

Run it under a display, such as xvfb-run -a -s '-screen 0 1920x1080x24', after tools/package-web.
It prints a JSON line for each: the mean time between frames, and the processor time that all of
Chromium takes for one, as medians over the rounds.
"""
import argparse
import json
import statistics
import time
from contextlib import ExitStack
from pathlib import Path

from chromium import Chromium, Tab, serve

SITE = Path(__file__).resolve().parent.parent / "dist" / "web"
OURS = {"picture": "scene=picture", "range-low": "scene=range&quality=low"}
COMMON = "seed=1&hints=off&fps=1000"
OPTIONS = ["--use-angle=gl", "--ignore-gpu-blocklist", "--window-size=1400,900"]
UNCAPPED = ["--disable-frame-rate-limit", "--disable-gpu-vsync"]
# Uncapped, nothing else stops a page from queueing frames faster than they are drawn.
WAIT_FOR_EACH_FRAME = """requestAnimationFrame(function wait() {
  requestAnimationFrame(wait);
  window.lastContext?.readPixels(0, 0, 1, 1, 0x1908, 0x1401, new Uint8Array(4));
});"""

# It counts only frames that draw. Reading a pixel at each end waits for those that are queued.
COUNT_DRAWS = """for (const kind of [WebGLRenderingContext, WebGL2RenderingContext])
  for (const name of Object.getOwnPropertyNames(kind.prototype)) {
    if (!/^draw(Arrays|Elements|RangeElements)/.test(name)) continue;
    const draw = kind.prototype[name];
    kind.prototype[name] = function (...values) {
      window.drawnBy = window.lastContext = this;
      draw.apply(this, values);
    };
  }"""
TIME_FRAMES = """(seconds) => new Promise((done) => {
  function finish() {
    const gl = lastContext;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now();
  }
  const start = finish();
  let frames = 0;
  window.drawnBy = null;
  requestAnimationFrame(function count() {
    frames += !!drawnBy;
    drawnBy = null;
    if (performance.now() - start < seconds * 1000) requestAnimationFrame(count);
    else done([finish() - start, frames]);
  });
})"""


def processor_seconds(browser: Chromium) -> dict[int, float]:
    processes = browser.call("SystemInfo.getProcessInfo")["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes}


def measure(browser: Chromium, address: str, seconds: float, script: str) -> dict[str, float]:
    tab = Tab(browser)
    tab.resize(1280, 720)
    tab.call("Page.addScriptToEvaluateOnNewDocument", source=script)
    tab.go(address)
    while not tab.evaluate("!!window.lastContext"):
        if faults := tab.events("Runtime.exceptionThrown"):
            raise SystemExit(f"{address}: {faults[0]}")
        time.sleep(0.5)
    tab.evaluate(f"({TIME_FRAMES})(2)")  # to warm up
    before = processor_seconds(browser)
    milliseconds, frames = tab.evaluate(f"({TIME_FRAMES})({seconds})")
    used = sum(now - before.get(id, 0) for id, now in processor_seconds(browser).items())
    tab.close()
    return {"ms": milliseconds / frames, "processor_ms": 1000 * used / frames}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, metavar="PAGE.html",
                        help="another program's page, which is served with its folder")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--uncapped", action="store_true",
                        help="lift the limit of 60 frames a second, and wait for each frame")
    arguments = parser.parse_args()
    script = COUNT_DRAWS + WAIT_FOR_EACH_FRAME * arguments.uncapped
    with ExitStack() as stack:
        site = stack.enter_context(serve(SITE))
        cases = {name: f"{site}/?{query}&{COMMON}" for name, query in OURS.items()}
        for page in arguments.pages:
            cases[page.stem] = f"{stack.enter_context(serve(page.parent))}/{page.name}"
        browser = stack.enter_context(Chromium(OPTIONS + UNCAPPED * arguments.uncapped))
        rounds = [{name: measure(browser, address, arguments.seconds, script)
                   for name, address in cases.items()} for _ in range(arguments.rounds)]
    for name in cases:
        medians = {figure: round(statistics.median(each[name][figure] for each in rounds), 1)
                   for figure in rounds[0][name]}
        print(json.dumps({"case": name, **medians}))


if __name__ == "__main__":
    main()

"""Times the browser's version against other programs, in the same Chromium at 1280x720.

Run it under a display, such as xvfb-run -a -s '-screen 0 1920x1080x24', after tools/package-web.
Each figure is the median over the rounds of the mean time between frames, one JSON line each.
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
# With the limit of 60 a second, anything quicker would read 16.7 ms.
OPTIONS = ["--use-angle=gl", "--ignore-gpu-blocklist", "--window-size=1400,900",
           "--disable-frame-rate-limit", "--disable-gpu-vsync"]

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
MEAN_FRAME_TIME = """(seconds) => new Promise((done) => {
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
    else done((finish() - start) / frames);
  });
})"""


def frame_time(browser: Chromium, address: str, seconds: float) -> float:
    tab = Tab(browser)
    tab.resize(1280, 720)
    tab.call("Page.addScriptToEvaluateOnNewDocument", source=COUNT_DRAWS)
    tab.go(address)
    while not tab.evaluate("!!window.lastContext"):
        if faults := tab.events("Runtime.exceptionThrown"):
            raise SystemExit(f"{address}: {faults[0]}")
        time.sleep(0.5)
    tab.evaluate(f"({MEAN_FRAME_TIME})(2)")  # to warm up
    milliseconds = tab.evaluate(f"({MEAN_FRAME_TIME})({seconds})")
    tab.close()
    return float(milliseconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, metavar="PAGE.html",
                        help="another program's page, which is served with its folder")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=5)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        site = stack.enter_context(serve(SITE))
        cases = {name: f"{site}/?{query}&{COMMON}" for name, query in OURS.items()}
        for page in arguments.pages:
            cases[page.stem] = f"{stack.enter_context(serve(page.parent))}/{page.name}"
        browser = stack.enter_context(Chromium(OPTIONS))
        rounds = [{name: frame_time(browser, address, arguments.seconds)
                   for name, address in cases.items()} for _ in range(arguments.rounds)]
    for name in cases:
        times = [round(result[name], 1) for result in rounds]
        print(json.dumps({"case": name, "ms": statistics.median(times), "rounds": times}))


if __name__ == "__main__":
    main()

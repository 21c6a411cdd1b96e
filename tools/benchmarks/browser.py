"""Times pages in Chromium at 1280x720: ours, and the peers'."""
import time
from functools import partial
from pathlib import Path

import peers
from chromium import PATIENCE, Chromium, Tab, serve
from running import ROOT, Figures, display, medians, run
from tables import Table, at_least

OPTIONS = ["--use-angle=gl", "--ignore-gpu-blocklist", "--window-size=1400,900"]
WARM_UP_FRAMES, SECONDS = 60, 2  # in our first frames the shaders are compiled

# Our scene's query, its peer, and how many times as fast it should be.
SCENES = {"The picture scene": ("scene=picture", "jquery.ripples", 2),
          "The range on `low`": ("scene=range&quality=low", "three.js", 1.5)}
COMMON = "render-scale=1&seed=1&hints=off&fps=1000"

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


def measure(browser: Chromium, folder: Path, page: str) -> Figures:
    """The mean time between frames, and the processor time that all of Chromium takes for one."""
    with serve(folder) as site:
        tab = Tab(browser)
        tab.resize(1280, 720)
        tab.call("Page.addScriptToEvaluateOnNewDocument", source=COUNT_DRAWS)
        tab.go(f"{site}/{page}")
        deadline = time.monotonic() + PATIENCE
        while not tab.evaluate("!!window.lastContext"):
            if tab.events("Runtime.exceptionThrown") or time.monotonic() > deadline:
                raise SystemExit(f"{page} draws nothing: {tab.complaints()}")
            time.sleep(0.1)
        drawn = 0
        while drawn < WARM_UP_FRAMES:
            drawn += tab.evaluate(f"({TIME_FRAMES})(0.5)")[1]
        before = processor_seconds(browser)
        milliseconds, frames = tab.evaluate(f"({TIME_FRAMES})({SECONDS})")
        used = sum(now - before.get(id, 0) for id, now in processor_seconds(browser).items())
        tab.close()
    return {"ms": milliseconds / frames, "processor_ms": 1000 * used / frames}


def measure_peer(browser: Chromium, name: str) -> Figures:
    return measure(browser, peers.pages(), f"{name}.html")


def against_peers(rounds: int) -> Table:
    site = Path(run(ROOT / "tools" / "package-web").splitlines()[-1])
    with display(), Chromium(OPTIONS) as browser:
        runs = {}
        for scene, (query, peer, _) in SCENES.items():
            runs[scene] = partial(measure, browser, site, f"?{query}&{COMMON}")
            runs[peer] = partial(measure_peer, browser, peer)
        times = medians(rounds, runs)
    table = Table("Scene", "Peer", "A frame's time", "Ours, ms", "Peer, ms", "Times as fast",
                  "Goal")
    for scene, (_, peer, goal) in SCENES.items():
        for names, key in ((scene, peer, "Elapsed"), "ms"), (("", "", "Processor"), "processor_ms"):
            ours, theirs = times[scene][key], times[peer][key]
            table.add(*names, ours, theirs, theirs / ours, at_least(goal, theirs / ours))
    return table

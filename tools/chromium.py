"""Drives Chromium through its DevTools pipe, and serves folders to it on the loopback address."""
import base64
import json
import os
import select
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Iterator, Sequence

PATIENCE = 240  # seconds for one answer; software compiles shaders slowly
QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update",
         "--disable-sync", "--disable-quic", "--disable-extensions", "--mute-audio",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
HEADLESS = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Gives the folder's address, with no slash at its end."""
    handler = partial(QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Chromium:
    """A browser with an empty profile. Its events gather in `events`."""

    def __init__(self, options: Sequence[str] = HEADLESS):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # It reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 < /dev/null > /dev/null 2>&1', "sh",
             "--remote-debugging-pipe", f"--user-data-dir={self.profile.name}",
             *QUIET, *as_root, *options, "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.unread = b""
        self.last_id = 0
        self.events: list[dict[str, Any]] = []

    def __enter__(self) -> "Chromium":
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.terminate()
        self.process.communicate()
        self.profile.cleanup()

    def receive(self) -> dict[str, Any]:
        assert self.process.stdout
        while b"\0" not in self.unread:
            if not select.select([self.process.stdout], [], [], PATIENCE)[0]:
                raise TimeoutError("Chromium does not answer")
            if not (more := os.read(self.process.stdout.fileno(), 1 << 20)):
                raise EOFError("Chromium has ended")
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return dict(json.loads(message))

    def call(self, method: str, session: str = "", /, **parameters: Any) -> dict[str, Any]:
        assert self.process.stdin
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": parameters}
        if session:
            command["sessionId"] = session
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.last_id:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return dict(message["result"])


class Tab:
    """It has storage of its own, as in a private window."""

    def __init__(self, browser: Chromium):
        self.browser = browser
        self.context = browser.call("Target.createBrowserContext")["browserContextId"]
        self.target = browser.call("Target.createTarget", url="about:blank",
                                   browserContextId=self.context)["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target,
                                    flatten=True)["sessionId"]
        for domain in "Page", "Runtime", "Log":
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.browser.call("Target.disposeBrowserContext", browserContextId=self.context)

    def call(self, method: str, /, **parameters: Any) -> dict[str, Any]:
        return self.browser.call(method, self.session, **parameters)

    def events(self, method: str) -> list[dict[str, Any]]:
        return [event["params"] for event in self.browser.events
                if event.get("sessionId") == self.session and event["method"] == method]

    def resize(self, width: int, height: int, density: float = 1, is_phone: bool = False) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def go(self, address: str) -> None:
        loads = len(self.events("Page.loadEventFired"))
        self.call("Page.navigate", url=address)
        while len(self.events("Page.loadEventFired")) == loads:
            self.browser.events.append(self.browser.receive())

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def printed(self, *kinds: str) -> list[str]:
        """What the page has written to the console: "log", "warning" or "error"."""
        return [" ".join(str(part.get("value", part.get("description"))) for part in line["args"])
                for line in self.events("Runtime.consoleAPICalled") if line["type"] in kinds]

    def complaints(self) -> list[str]:
        """Every error and warning in the console, the browser's own too."""
        return (self.printed("error", "warning")
                + [line["entry"]["text"] for line in self.events("Log.entryAdded")
                   if line["entry"]["level"] in ("error", "warning")]
                + [json.dumps(fault["exceptionDetails"])
                   for fault in self.events("Runtime.exceptionThrown")])

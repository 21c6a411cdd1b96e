// Starts the program, with the address's query as its command line. index.html has downloaded it.
import * as audio from "./audio_device.js";
import * as folders from "./folders.js";
import * as gamepads from "./gamepads.js";
import * as input from "./input.js";
import * as media from "./media.js";
import createProgram from "./ripplerange.js";
import * as canvas from "./window.js";

// Other sites add these to the links that they pass on.
const TRACKING = /^(utm_\w+|fbclid|gclid|igshid|mc_[ce]id|ref)$/;
const MOST_LINES_SHOWN = 400;

function namesFile(option, value) {
  return option === "script" || option === "pictures" || (option === "level" && /[./]/.test(value));
}

async function fetchFile(option, value) {
  const address = new URL(value, location);
  if (address.origin !== location.origin)
    throw new Error(`--${option}: ${value}: only a file of this site can be opened`);
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error(`--${option}: ${value}: it could not be downloaded`);
  const path = `${folders.newFolder()}/${address.pathname.split("/").pop() || option}`;
  await folders.add(path, await response.blob(), option === "pictures" ? undefined : true);
  return path;
}

// With no slash in any other value, a link cannot have the visitor's scores written over.
async function toArgument([option, value]) {
  if (namesFile(option, value) && value) return `--${option}=${await fetchFile(option, value)}`;
  if ((option + value).includes("/")) throw new Error(`--${option}: ${value}: it may not hold a /`);
  return value ? `--${option}=${value}` : `--${option}`;
}

// `cover` is what lies over the canvas: see index.html.
export async function run(compiled, cover) {
  const running = new AbortController();
  const printed = [];
  let isLive = false;
  let isListening = false;

  const page = {
    afterFrame(hasContext) {
      media.pauseUnwanted();
      if (!hasContext) canvas.acknowledgeLoss();
      if (isLive === !!hasContext) return;
      isLive = !isLive;
      if (isLive) cover.hide();
      else cover.wait("The browser has taken away the graphics. Waiting for them to come back.");
      if (isListening) return;
      isListening = true;
      // Not from within the program's frame.
      queueMicrotask(() => {
        input.listen(program, running.signal);
        folders.listen(running.signal);
      });
    },
    end(failure) {
      running.abort();
      if (failure) cover.fail(failure);
      else cover.end(printed.join("\n"));
    },
  };

  const program = await new Promise((created, failed) => {
    function instantiateWasm(imports, use) {
      WebAssembly.instantiate(compiled, imports).then(use, failed);
      return {};
    }
    function print(line) {
      console.log(line);
      if (printed.push(line) > MOST_LINES_SHOWN) printed.shift();
    }
    const parts = { page, audio, folders, gamepads, input, media, window: canvas };
    const hooks = { instantiateWasm, print, printErr: console.warn };
    createProgram({ ...parts, ...hooks }).then(created, failed);
  });
  folders.mount(program);
  document.addEventListener("visibilitychange", media.pauseUnwanted);
  const query = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  program.callMain(await Promise.all(query.map(toArgument)));
}

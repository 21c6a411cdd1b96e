// The canvas: its size in pixels, its WebGL context and fullscreen.

// A phone's third pixel to the point cannot be seen, and would double the cost of a frame.
const MOST_TOUCH_DENSITY = 2;
// Those that the renderer uses. A lost context forgets them.
const EXTENSIONS = /color_buffer|texture_filter_anisotropic|debug_renderer_info/;

export const canvas = document.querySelector("canvas");
const isTouchScreen = matchMedia("(pointer: coarse)");
const size = [1, 1];
const pixel = new Uint8Array(4);
let gl = null;
let isLost = false;
let box = null; // in CSS pixels, and in the display's where the browser tells that

export function density() {
  return isTouchScreen.matches ? Math.min(devicePixelRatio, MOST_TOUCH_DENSITY) : devicePixelRatio;
}

function enableExtensions() {
  for (const name of gl.getSupportedExtensions() ?? [])
    if (EXTENSIONS.test(name)) gl.getExtension(name);
}

export function open() {
  gl = canvas.getContext("webgl2");
  enableExtensions();
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => {
    enableExtensions();
    isLost = true; // it may have gone and come back while the page was hidden
  });
  box = { width: canvas.clientWidth, height: canvas.clientHeight };
  new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const { width, height } = contentRect;
    box = { width, height, pixels: devicePixelContentBoxSize?.[0] };
  }).observe(canvas);
}

// False from a loss until the program has let go of what it had, and the context is back.
export function hasContext() {
  return !isLost && !gl.isContextLost();
}

export function acknowledgeLoss() {
  isLost = false;
}

// WebGL's own finish does not wait, and the automatic quality has to know what a frame costs.
export function finish() {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

// Only the browser knows which way it rounded at a zoom such as 110%.
function pixels(points, exact) {
  const estimate = points * density();
  return Math.max(Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate), 1);
}

// Gives the drawing buffer the size at which it is shown, and returns that.
export function fit() {
  const width = pixels(box.width, box.pixels?.inlineSize);
  const height = pixels(box.height, box.pixels?.blockSize);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  size[0] = Math.max(gl.drawingBufferWidth, 1);
  size[1] = Math.max(gl.drawingBufferHeight, 1);
  return size;
}

// After a refusal, input.js has the menu's switch put back.
export function setFullscreen(on) {
  if (!document.fullscreenEnabled || !on === !document.fullscreenElement) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

export function setCursor(name) {
  canvas.style.cursor = name;
}

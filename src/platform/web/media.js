// The browser's decoders and encoders of pictures and video. A file is decoded when it is asked
// for, and only the last few stay so, since a folder may hold thousands.

const MOST_DECODED = 4;
const MOST_PIXELS = 4096 * 4096; // of a canvas on an iPhone
const JPEG_QUALITY = 0.95;

const files = new Map(); // by path
const recent = new Set(); // those decoded, the oldest first
const scratch = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

export function add(path, blob) {
  files.set(path, { blob, isBuiltIn: !path.startsWith("/"), users: 0 });
}

// --- Decoding

// No larger than covers the screen, either way up.
async function decodePicture({ blob, isBuiltIn }) {
  const whole = await createImageBitmap(blob);
  const { width, height } = whole;
  const side = Math.max(screen.width, screen.height, innerWidth, innerHeight) * devicePixelRatio;
  const scale = Math.min(side / Math.min(width, height), Math.sqrt(MOST_PIXELS / width / height));
  if (isBuiltIn || scale >= 1) return whole;
  const resizeWidth = Math.max(Math.floor(width * scale), 1);
  const resizeHeight = Math.max(Math.floor(height * scale), 1);
  const options = { resizeWidth, resizeHeight, resizeQuality: "high" };
  return createImageBitmap(whole, options).finally(() => whole.close());
}

function closeSource(source) {
  if (source instanceof ImageBitmap) source.close();
  if (!(source instanceof HTMLVideoElement)) return;
  URL.revokeObjectURL(source.src);
  source.removeAttribute("src");
  source.load();
}

// Starting it is the one way to make every browser decode a first frame.
async function decodeVideo(file) {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.src = URL.createObjectURL(file.blob);
  await new Promise((settled) => {
    video.onloadeddata = video.onerror = settled;
    video.play().catch(() => {});
  });
  video.pause();
  file.hasEnded = false;
  video.onended = () => (file.hasEnded = true);
  if (video.videoWidth > 0) return video;
  closeSource(video);
  return null;
}

function forget(file) {
  closeSource(file.source);
  file.source = file.decoding = undefined;
  recent.delete(file);
}

// Then `source` is the picture or video, or null if the browser cannot read it.
function decode(file, isVideo) {
  file.decoding ??= (isVideo ? decodeVideo : decodePicture)(file)
    .catch(() => null)
    .then((source) => (file.source = source));
  return file.decoding;
}

export function isReady(path, isVideo) {
  const file = files.get(path);
  if (!file) return true;
  decode(file, isVideo);
  if (file.source === undefined) return false;
  if (!file.source || (file.isKept && !isVideo)) return true;
  recent.delete(file);
  recent.add(file);
  for (const old of recent)
    if (recent.size > MOST_DECODED && !old.users && !old.isKept) forget(old);
  return true;
}

export function keep(path) {
  const file = files.get(path);
  if (!file) return null;
  file.isKept = true;
  return file.blob.type.startsWith("video/") ? null : decode(file, false);
}

// --- Pixels

// A model may spell its texture's path with "./" or "..".
function find(path) {
  const parts = [];
  for (const part of path.split("/"))
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  return files.get(parts.join("/"));
}

export function pictureSize(path) {
  const source = find(path)?.source;
  return source instanceof ImageBitmap ? [source.width, source.height] : null;
}

function resizeScratch(width, height) {
  const { canvas } = scratch;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

// Upright sRGB with alpha, top row first.
export function read(path, width, height) {
  const file = find(path);
  resizeScratch(width, height);
  scratch.globalCompositeOperation = "copy";
  scratch.drawImage(file.source, 0, 0, width, height);
  if (file.source.requestVideoFrameCallback && !file.isFrameRead) {
    file.isFrameRead = true;
    file.source.requestVideoFrameCallback(() => (file.isFrameRead = false));
  }
  return scratch.getImageData(0, 0, width, height).data;
}

// The bytes of an opaque PNG or JPEG file.
export function encode(pixels, width, height, isJpeg) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width, height);
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 255;
  resizeScratch(width, height);
  scratch.putImageData(image, 0, 0);
  const address = scratch.canvas.toDataURL(isJpeg ? "image/jpeg" : "image/png", JPEG_QUALITY);
  const text = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// --- Video

export function openVideo(path) {
  const file = files.get(path);
  if (!(file?.source instanceof HTMLVideoElement)) return null;
  file.users++;
  file.isFrameRead = false;
  return [file.source.videoWidth, file.source.videoHeight];
}

export function closeVideo(path) {
  const file = files.get(path);
  if (--file.users === 0) forget(file);
}

export function play(path, stopsAtEnd) {
  const file = files.get(path);
  const video = file.source;
  file.isWanted = true;
  if (video.paused && !(video.ended && stopsAtEnd)) video.play().catch(() => {});
}

// After each frame, and when the page is hidden.
export function pauseUnwanted() {
  for (const file of recent) {
    if (file.users && !file.isWanted) file.source.pause();
    file.isWanted = false;
  }
}

export function hasReachedEnd(path) {
  const file = files.get(path);
  return file.hasEnded || !!file.source.error;
}

export function hasNewFrame(path) {
  return !files.get(path).isFrameRead;
}

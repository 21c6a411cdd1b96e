// The program's files are in memory, in three folders:
//
//   /settings   mirrored in localStorage
//   /downloads  the current folder: what is saved there is downloaded
//   /1, /2...   what came in each drop, or was named in the address
import * as media from "./media.js";

const SETTINGS = "/settings/";
const DOWNLOADS = "/downloads/";
const KEY_PREFIX = "ripplerange/"; // other pages may share the origin
const ENOSPC = 51;
const WRITE_FLAGS = 3; // O_WRONLY and O_RDWR
// The program reads these itself. Of any other file it needs only the start, to tell its format.
const READ_WHOLE = /\.(3ds|level|txt)$/i;
const MODEL = /\.3ds$/i;
const MOST_BYTES = 2 ** 28;
const FIRST_BYTES = 512;
const DOWNLOAD_MILLISECONDS = 60000;

let program;
let drops = 0;
let isCopying = false; // from the storage
const storage = openStorage();

// --- Saving

// Null where the visitor, or a page that holds this one, forbids it. Then nothing outlasts the run.
function openStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

function restore(key, text) {
  if (!key?.startsWith(KEY_PREFIX) || text === null) return;
  isCopying = true;
  program.FS.writeFile(SETTINGS + key.slice(KEY_PREFIX.length), text);
  isCopying = false;
}

function store(path, name) {
  try {
    storage?.setItem(KEY_PREFIX + name, program.FS.readFile(path, { encoding: "utf8" }));
  } catch {
    throw new program.FS.ErrnoError(ENOSPC);
  }
}

function download(path, name) {
  const href = URL.createObjectURL(new Blob([program.FS.readFile(path)]));
  program.FS.truncate(path, 0); // which frees its memory, and keeps its name taken
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

// The file at `path` is to be known as `destination`. Scratch files lie a folder deeper.
function publish(path, destination) {
  const name = destination.slice(destination.lastIndexOf("/") + 1);
  if (destination === SETTINGS + name) store(path, name);
  if (destination === DOWNLOADS + name || destination === name) download(path, name);
}

export function mount(module) {
  program = module;
  const { FS } = program;
  FS.mkdir(SETTINGS.slice(0, -1));
  FS.mkdir(DOWNLOADS.slice(0, -1));
  FS.chdir(DOWNLOADS);
  for (const key of Object.keys(storage ?? {})) restore(key, storage.getItem(key));
  addEventListener("storage", ({ key, newValue }) => restore(key, newValue)); // from another tab

  // A file is whole when it is closed, or when it is renamed into place: see base/output.h.
  const { close, rename } = FS;
  FS.close = (stream) => {
    close(stream);
    const wasWritten = stream.flags & WRITE_FLAGS && stream.node.usedBytes > 0;
    if (wasWritten && !isCopying) publish(stream.path, stream.path);
  };
  FS.rename = (from, to) => {
    publish(from, to);
    rename(from, to);
  };
}

// --- Opening

export function newFolder() {
  return `/${++drops}`;
}

export async function add(path, blob, isWhole = READ_WHOLE.test(path)) {
  const part = blob.slice(0, isWhole && blob.size <= MOST_BYTES ? blob.size : FIRST_BYTES);
  // One that cannot be read is left empty, and the program says so.
  const bytes = await part.arrayBuffer().catch(() => new ArrayBuffer(0));
  program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  program.FS.writeFile(path, new Uint8Array(bytes));
  if (!isWhole) media.add(path, blob);
}

async function* walk(entry) {
  if (entry.isFile) {
    const file = await new Promise((found) => entry.file(found, () => found(new Blob())));
    yield [entry.fullPath, file];
    return;
  }
  const reader = entry.createReader();
  const readMore = () => new Promise((read) => reader.readEntries(read, () => read([])));
  for (let batch = await readMore(); batch.length > 0; batch = await readMore())
    for (const child of batch) yield* walk(child);
}

// Each is a File, or the FileSystemEntry of a folder.
async function receive(items) {
  const folder = newFolder();
  const paths = [];
  for (const item of items) {
    if (item.isDirectory) program.FS.mkdirTree(`${folder}/${item.name}`);
    for await (const [name, file] of item.isDirectory ? walk(item) : [[`/${item.name}`, item]]) {
      paths.push(folder + name);
      await add(folder + name, file);
    }
  }
  // A model is loaded in one go, so its textures cannot be decoded as it asks for them.
  if (items.some(({ name }) => MODEL.test(name))) await Promise.all(paths.map(media.keep));
  for (const { name } of items)
    program.ccall("input_on_file", null, ["string"], [`${folder}/${name}`]);
  program._input_on_last_file();
}

const chooser = document.querySelector("input[type=file]");

export function choose() {
  chooser.click();
}

export function listen(signal) {
  function takeChosen() {
    receive([...chooser.files]);
    chooser.value = "";
  }
  function takeDropped(event) {
    event.preventDefault();
    const files = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const folderOf = (entry) => (entry?.isDirectory ? entry : null);
    receive(files.map((item) => folderOf(item.webkitGetAsEntry()) ?? item.getAsFile()));
  }
  chooser.addEventListener("change", takeChosen, { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", takeDropped, { signal });
}

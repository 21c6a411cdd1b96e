// Passes the keys, the mouse and fingers on to input.c.
import { canvas } from "./window.js";

// By USB usage number. Any other key is the browser's: F5, F6, F12, Page Down and so on.
const KEYS = [];
function number(first, codes) {
  codes.forEach((code, i) => (KEYS[first + i] = code));
}
number(4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`));
number(30, [..."1234567890"].map((digit) => `Digit${digit}`));
number(40, ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"]);
number(47, ["BracketLeft", "BracketRight"]);
number(54, ["Comma", "Period"]);
number(58, ["F1"]);
number(79, ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"]);
number(88, ["NumpadEnter"]);
number(225, ["ShiftLeft"]);
number(229, ["ShiftRight"]);
const F11 = 68; // the browser's, but it does what ours would

const SIGNS = {
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Comma: ",", Period: ".",
};
const BUTTON_BITS = [1, 4, 2]; // left, middle and right
const WHEEL_UNITS_PER_NOTCH = [100, 3, 1]; // pixels, lines and pages

let layout = new Map();

// Empty for a key that is left to the browser.
export function keyName(key) {
  if (key === F11) return "F11";
  const code = KEYS[key] ?? "";
  return layout.get(code)?.toUpperCase() ?? SIGNS[code] ?? code.replace(/^(Key|Digit|Arrow)/, "");
}

// Shift+Tab is the keyboard's way out of the page.
function isShortcut({ code, ctrlKey, metaKey, altKey, shiftKey }) {
  return ctrlKey || metaKey || (altKey && code !== "Enter") || (shiftKey && code === "Tab");
}

function listenToKeys(program, signal) {
  function pass(event) {
    const key = KEYS.indexOf(event.code);
    const down = event.type === "keydown";
    if (key < 0 || (down && isShortcut(event))) return;
    event.preventDefault();
    program._input_on_key(key, down, event.repeat, event.altKey);
  }
  addEventListener("keydown", pass, { signal });
  addEventListener("keyup", pass, { signal });
  addEventListener("blur", () => program._input_on_blur(), { signal });

  // Only some browsers tell what is printed on the keys, and not to an iframe.
  navigator.keyboard?.getLayoutMap?.().then(
    (map) => {
      layout = map;
      program._input_on_keymap();
    },
    () => {},
  );
}

function listenToPointers(program, signal) {
  let held = 0;
  function pass(event) {
    const x = event.clientX / canvas.clientWidth;
    const y = event.clientY / canvas.clientHeight;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") {
      if (event.type === "pointermove") program._input_on_finger_move(event.pointerId, x, y);
      else if (event.type === "pointercancel") program._input_on_blur();
      else program._input_on_finger(event.pointerId, event.type === "pointerdown", x, y);
      return;
    }
    // A second button comes as a move.
    const changed = held ^ event.buttons;
    held = event.buttons;
    if (!changed) program._input_on_mouse_move(x, y);
    BUTTON_BITS.forEach((bit, button) => {
      if (changed & bit) program._input_on_mouse_button(button, (held & bit) !== 0, x, y);
    });
  }
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"])
    canvas.addEventListener(type, pass, { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });

  // With Ctrl it zooms the page, and a page that holds this one scrolls until the game is clicked.
  function turnWheel(event) {
    if (event.ctrlKey || (parent !== window && !document.hasFocus())) return;
    event.preventDefault();
    const notches = -event.deltaY / WHEEL_UNITS_PER_NOTCH[event.deltaMode];
    if (notches) program._input_on_wheel(notches);
  }
  canvas.addEventListener("wheel", turnWheel, { signal, passive: false });
}

export function listen(program, signal) {
  listenToKeys(program, signal);
  listenToPointers(program, signal);
  for (const type of ["fullscreenchange", "fullscreenerror"])
    document.addEventListener(type, () => program._input_on_fullscreen(), { signal });
  program._input_on_fullscreen();
}

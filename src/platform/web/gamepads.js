// The browser's gamepads, by their places in its list.

const AXES = 4;
const BUTTONS = 16;
// In the order of PadFamily, by name or by the maker's USB number.
const FAMILIES = [/xbox|045e/i, /dualshock|dualsense|playstation|054c/i, /nintendo|joy-con|057e/i];

const reading = new Float32Array(AXES + BUTTONS);
let pads = [];
let isAllowed = true;

// Looks at them afresh, and returns the length of the list, which may have gaps.
export function list() {
  try {
    if (isAllowed) pads = navigator.getGamepads();
  } catch {
    isAllowed = false; // by the page that holds this one
  }
  return pads.length;
}

// The axes and then the buttons. Null for a gap, or a pad whose layout the browser does not know.
export function read(slot) {
  const pad = pads[slot];
  if (pad?.mapping !== "standard") return null;
  for (let i = 0; i < reading.length; i++)
    reading[i] = (i < AXES ? pad.axes[i] : pad.buttons[i - AXES]?.value) ?? 0;
  return reading;
}

export function family(slot) {
  return Math.max(FAMILIES.findIndex((names) => names.test(pads[slot]?.id)), 0);
}

export function rumble(slot, strongMagnitude, weakMagnitude, duration) {
  const effect = { strongMagnitude, weakMagnitude, duration };
  pads[slot]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

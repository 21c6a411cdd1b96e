// However many gamepads there are, they act as one.

const AXES = 4;
const BUTTONS = 16;
const PUSHED = 0.5;
// In the order of PadFamily, by name or by the maker's USB number.
const FAMILIES = [/xbox|045e/i, /dualshock|dualsense|playstation|054c/i, /nintendo|joy-con|057e/i];

const reading = new Float32Array(AXES + BUTTONS);
let latest = null; // the one last used
let isAllowed = !!navigator.getGamepads;

function connected() {
  try {
    return isAllowed ? navigator.getGamepads() : [];
  } catch {
    isAllowed = false; // by the page that holds this one
    return [];
  }
}

// The axes and then the buttons, each from whichever pad has it furthest from rest.
export function read() {
  reading.fill(0);
  for (const pad of connected()) {
    if (pad?.mapping !== "standard") continue;
    for (let i = 0; i < reading.length; i++) {
      const value = (i < AXES ? pad.axes[i] : pad.buttons[i - AXES]?.value) ?? 0;
      if (Math.abs(value) > Math.abs(reading[i])) reading[i] = value;
      if (Math.abs(value) > PUSHED) latest = pad;
    }
  }
  return reading;
}

export function family() {
  return latest ? Math.max(FAMILIES.findIndex((names) => names.test(latest.id)), 0) : 0;
}

export function rumble(strongMagnitude, weakMagnitude, duration) {
  const effect = { strongMagnitude, weakMagnitude, duration };
  latest?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

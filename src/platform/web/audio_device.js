// Plays the mixer's buffers end to end. The mixer runs on the page's own thread, since sharing
// memory with another would need special headers, so it keeps ahead by more than a frame takes.

const LEAST_LEAD = 0.05; // seconds
const MOST_LEAD = 0.5;
const TIMER_MILLISECONDS = 15;

let stop = null;

function play({ rate, channels, count, fill }, signal) {
  const context = new AudioContext({ sampleRate: rate });
  let next = 0; // in samples, by the context's clock
  let last = 0;
  let lead = LEAST_LEAD;

  function queueBuffer() {
    const buffer = context.createBuffer(channels, count, rate);
    const samples = fill();
    for (let channel = 0; channel < channels; channel++) {
      const data = buffer.getChannelData(channel);
      for (let i = 0; i < count; i++) data[i] = samples[i * channels + channel];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(next / rate);
    next += count;
  }

  function keepAhead() {
    if (context.state !== "running") return;
    const now = context.currentTime;
    lead = Math.min(Math.max(LEAST_LEAD, 2 * (now - last), lead * 0.99), MOST_LEAD);
    last = now;
    if (next < now * rate) next = Math.ceil(now * rate) + count;
    while (next < (now + lead) * rate) queueBuffer();
  }

  const timer = setInterval(keepAhead, TIMER_MILLISECONDS);
  const followPage = () => (document.hidden ? context.suspend() : context.resume());
  document.addEventListener("visibilitychange", followPage, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    context.close();
  });
  return context;
}

// Sound may start only after a gesture. A phone may also stop it, for a call, until the next.
export function open(rate, channels, count, fill) {
  stop = new AbortController();
  const { signal } = stop;
  let context = null;
  function start() {
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    context ??= play({ rate, channels, count, fill }, signal);
    if (context.state !== "running") context.resume();
  }
  for (const type of ["pointerdown", "pointerup", "keydown", "gamepadconnected"])
    addEventListener(type, start, { signal });
  if (navigator.userActivation) start();
}

export function close() {
  stop.abort();
}

// Plays the mixer's sound, as short buffers that are scheduled end to end. Unlike an
// AudioWorklet, this also works on plain HTTP.

const BUFFER_FRAMES = 1024;
const FEED_EVERY_MS = 15;
/** How far ahead sound is mixed, in seconds. It is how late an effect is, and how long a frame may take. */
const LEAD = { least: 0.06, most: 0.25, shrink: 0.999 };
/** Less than this, and a buffer's start may have passed before the speaker hears of it. */
const START_SECONDS = 0.01;

/** @param {import("./loop.js").Loop} loop */
export function playSound(loop) {
  if (typeof AudioContext !== "function") return loop.afterChange.push((arcade) => arcade.listen());
  /** @type {AudioContext | undefined} */
  let context;
  /** The frame at which the last buffer ends, or 0 in silence. */
  let end = 0;
  let lead = LEAD.least;
  let timer = 0;

  // Sound may start only on a gesture, and a phone call may stop it again.
  function wake() {
    if (!context) {
      context = new AudioContext();
      context.onstatechange = () => loop.run(() => {});
    }
    if (context.state !== "running") context.resume().catch(console.warn);
  }
  for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, wake);
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? context?.suspend() : context?.resume())?.catch(console.warn);
  });

  /** @param {import("./arcade.js").Arcade} arcade @param {AudioContext} context */
  function feed(arcade, context) {
    const { sampleRate, currentTime } = context;
    if (end < currentTime * sampleRate) {
      // The sound ran out, so this device needs more of it in hand.
      if (end > 0) lead = Math.min(lead * 1.5, LEAD.most);
      end = Math.ceil((currentTime + START_SECONDS) * sampleRate);
    }
    for (; end < (currentTime + lead) * sampleRate; end += BUFFER_FRAMES) {
      const buffer = context.createBuffer(2, BUFFER_FRAMES, sampleRate);
      arcade.mix(buffer.getChannelData(0), buffer.getChannelData(1));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(end / sampleRate);
      lead = Math.max(lead * LEAD.shrink, LEAD.least);
    }
  }

  loop.afterChange.push((arcade) => {
    const running = context?.state === "running" ? context : undefined;
    if (arcade.listen(running?.sampleRate) && running) {
      // Mixing is left to the timer, so that it is not added to a frame.
      if (timer) return;
      feed(arcade, running);
      timer = setTimeout(() => loop.run(() => (timer = 0)), FEED_EVERY_MS);
    } else if (running && end < running.currentTime * running.sampleRate) {
      end = 0;
    }
  });
}

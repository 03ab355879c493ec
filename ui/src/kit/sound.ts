// Synthesised sound. Where a device has no audio, all of this quietly does nothing.

/** One voice of an effect. Times are in seconds. */
export interface Tone {
  /** In hertz; for noise, the middle of its band. */
  pitch: number;
  /** Slides to this pitch. */
  to?: number;
  at?: number;
  length: number;
  attack?: number;
  wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  gain?: number;
}

/** Music that goes on for ever, a bar at a time. */
export interface Piece {
  /** The length of a bar. */
  seconds: number;
  bar: (index: number) => Tone[];
}

/** From 0 to 1 each. */
export interface Levels {
  effects: number;
  music: number;
}

interface Output {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
}

/** A running context keeps the processor awake even in silence. */
const SLEEP_AFTER_MS = 4000;
/** Its samples are bytes. */
const NOISE_PEAK = 128;

let levels: Levels = { effects: 0, music: 0 };
let output: Output | null | undefined;
let noise: AudioBuffer | undefined;
let stopMusic: (() => void) | undefined;
let piece: Piece | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** The pitch of a MIDI note: 60 is middle C. */
export function note(midi: number): number {
  return 440 * 2 ** ((midi - 69) / 12);
}

export function play(...tones: Tone[]): void {
  const out = levels.effects > 0 ? wake() : null;
  if (!out) return;
  // In a task of its own, so as not to hold up the frame that answers a finger.
  setTimeout(() => tones.forEach((tone) => sound(out.effects, out.context.currentTime, tone)));
}

/** Sets the volumes. Zero for both, as in the background, stops everything. */
export function setLevels(next: Levels): void {
  levels = next;
  const out = next.music > 0 ? wake() : output;
  if (!out) return;
  // Loudness is heard roughly as the square root of gain.
  out.effects.gain.value = next.effects ** 2;
  out.music.gain.value = next.music ** 2;
  if (next.music > 0) void startMusic(out);
  else {
    stopMusic?.();
    stopMusic = undefined;
    sleepSoon(out, next.effects > 0 ? SLEEP_AFTER_MS : 0);
  }
}

/** Plays `next` in place of the app's own music, from its next bar. */
export function setPiece(next: Piece | undefined): void {
  piece = next;
}

/** Schedules a tone on `bus`, counting its time from `start`. */
export function sound(bus: AudioNode, start: number, tone: Tone): void {
  const { pitch, to, at = 0, length, attack = 0.005, wave = "sine", gain = 0.3 } = tone;
  const { context } = bus;
  const [from, until] = [start + at, start + at + length];

  const envelope = context.createGain();
  const peak = wave === "noise" ? NOISE_PEAK : 1;
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(gain / peak, from + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001 / peak, until);
  envelope.connect(bus);

  let source: AudioScheduledSourceNode;
  let tuned: OscillatorNode | BiquadFilterNode;
  if (wave === "noise") {
    source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    tuned = source.connect(new BiquadFilterNode(context, { type: "bandpass" })) as BiquadFilterNode;
  } else {
    source = tuned = new OscillatorNode(context, { type: wave });
  }
  tuned.frequency.setValueAtTime(pitch, from);
  if (to) tuned.frequency.exponentialRampToValueAtTime(to, until);
  tuned.connect(envelope);
  source.onended = () => envelope.disconnect();
  source.start(from);
  source.stop(until);
}

function wake(): Output | null {
  if (output === undefined) output = connect();
  if (output) {
    if (output.context.state !== "running") output.context.resume().catch(() => {});
    sleepSoon(output, SLEEP_AFTER_MS);
  }
  return output;
}

function connect(): Output | null {
  try {
    const context = new AudioContext();
    const limiter = context.createDynamicsCompressor();
    limiter.connect(context.destination);
    const bus = (level: number): GainNode => {
      const node = new GainNode(context, { gain: level ** 2 });
      node.connect(limiter);
      return node;
    };
    return { context, effects: bus(levels.effects), music: bus(levels.music) };
  } catch {
    return null;
  }
}

function sleepSoon({ context }: Output, ms: number): void {
  clearTimeout(sleep);
  sleep = setTimeout(() => {
    if (levels.music === 0) context.suspend().catch(() => {});
  }, ms);
}

async function startMusic(out: Output): Promise<void> {
  // A browser may be offline, and play goes on in silence.
  const music = await import("./music").catch(() => null);
  if (levels.music > 0) stopMusic ??= music?.perform(out.music, () => piece);
}

function noiseFor(context: BaseAudioContext): AudioBuffer {
  if (!noise) {
    noise = context.createBuffer(1, 1 << 16, context.sampleRate);
    // Filled natively, where a loop would cost the first crash or gust a frame.
    noise.getChannelData(0).set(crypto.getRandomValues(new Int8Array(noise.length)));
  }
  return noise;
}

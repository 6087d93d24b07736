/** A few quiet tones, made on the spot. */
import { signal } from '@preact/signals';

const STORED = 'curveball.muted';
const VOLUME = 0.05;
/** A collapse would otherwise be a roar. */
const LEAST_GAP_SECONDS = 0.06;

/** The wave, its first and last pitch in hertz, and its length in seconds. */
const TONES = {
  launch: ['triangle', 220, 620, 0.16],
  knock: ['triangle', 170, 80, 0.08],
  shatter: ['square', 420, 130, 0.09],
  pop: ['sine', 380, 980, 0.14],
  power: ['sine', 700, 1300, 0.1],
  blast: ['sawtooth', 110, 28, 0.4],
} as const;

export const isMuted = signal(attempt(() => localStorage.getItem(STORED) === 'yes') ?? false);

let audio: AudioContext | undefined;
const lastPlayed = new Map<string, number>();

export function toggleMute(): void {
  isMuted.value = !isMuted.value;
  attempt(() => localStorage.setItem(STORED, isMuted.value ? 'yes' : 'no'));
}

/** `strength` is from 0 to 1. Browsers allow no sound before the first click or key. */
export function sound(name: keyof typeof TONES, strength = 1): void {
  if (isMuted.value || !navigator.userActivation?.hasBeenActive) return;
  const context = (audio ??= attempt(() => new AudioContext()));
  if (!context || context.currentTime - (lastPlayed.get(name) ?? -1) < LEAST_GAP_SECONDS) return;
  const [[type, from, to, seconds], now] = [TONES[name], context.currentTime];
  lastPlayed.set(name, now);
  const [tone, gain] = [
    new OscillatorNode(context, { type, frequency: from }),
    new GainNode(context),
  ];
  tone.frequency.exponentialRampToValueAtTime(to, now + seconds);
  gain.gain
    .setValueAtTime(VOLUME * strength, now)
    .exponentialRampToValueAtTime(0.0001, now + seconds);
  tone.connect(gain).connect(context.destination);
  tone.start();
  tone.stop(now + seconds);
}

/** Storage and audio may both be denied, and the game is fine without them. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

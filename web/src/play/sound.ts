// Soft reed notes, made on the spot. A chain climbs the scale.
import { look } from '../store/preferences.svelte';

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

let audio: AudioContext | undefined;

function note(semitones: number, { after = 0, seconds = 0.22, volume = 0.12 } = {}) {
  if (!look.sound) return;
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + after;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume / 2, start + 0.015);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  // Two reeds a little out of tune with each other are what an accordion sounds like.
  for (const detune of [-6, 6]) {
    const frequency = 262 * 2 ** (semitones / 12);
    const reed = new OscillatorNode(audio, { type: 'triangle', frequency, detune });
    reed.connect(gain);
    reed.start(start);
    reed.stop(start + seconds);
  }
}

export const sound = {
  deal: () => note(-5, { seconds: 0.07, volume: 0.08 }),
  move: (chain: number) => note(PENTATONIC[chain - 1] ?? 24),
  refusal: () => note(-11, { seconds: 0.14 }),
  win: () =>
    [0, 4, 7, 12, 16].forEach((step, i) => note(step, { after: 0.2 + i * 0.09, seconds: 1.2 })),
};

// The board's sounds, made from plain tones.

/** Each note: its pitch in hertz, and its start and length in seconds. @type {Record<Py.Cue["sound"], number[][]>} */
const TUNES = {
  roll: [310, 240, 350, 270, 330].map((pitch, at) => [pitch, at * 0.06, 0.04]),
  pick: [[660, 0, 0.05]],
  shut: [180, 130].map((pitch, at) => [pitch, at * 0.07, 0.09]),
  won: [523, 659, 784, 1047].map((pitch, at) => [pitch, at * 0.12, 0.3]),
  stuck: [392, 311].map((pitch, at) => [pitch, at * 0.18, 0.25]),
  refused: [[196, 0, 0.15]],
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once it has been asked for during a tap. */
export function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {Py.Cue["sound"]} sound */
export function play(sound) {
  if (!audio) return;
  for (const [frequency, start, length] of TUNES[sound]) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}

// The game's sounds, made with Web Audio, and the vibration that goes with them.
import type { Event, Finale } from "#protocol";

const VOLUME = 0.5;
/** In seconds: the first disc turns a moment after the placed one, and the rest in a ripple. */
const FIRST_FLIP = 0.11;
const BETWEEN_FLIPS = 0.045;
const MOST_FLIPS = 8;
/** In semitones from the A at 440 Hz. */
const TUNES = { won: [3, 7, 10, 15], lost: [3, -2, -6], drawn: [3, -2, 3], pass: [-2, -7] };
/** In milliseconds, on and off by turns. */
const VIBRATIONS: Partial<Record<Event["type"], number[]>> = {
  move: [10],
  pass: [15, 70, 15],
  gameover: [20, 70, 20, 70, 45],
};
/** In milliseconds: a sound that could not start by then is dropped. */
const LATEST_START = 300;

export class Sound {
  #audio: AudioContext | undefined;

  constructor(element: HTMLElement) {
    // iOS may never resume a context that a call has interrupted, but a tap can start a new one.
    const replaceIfStuck = () => {
      if (!this.#audio || this.#audio.state === "running") return;
      this.release();
      this.#audio = new AudioContext();
    };
    element.addEventListener("click", replaceIfStuck, { capture: true });
  }

  /** @param events those of one action */
  play(events: Event[], finale: Finale | null) {
    // Before the first tap a browser allows neither sound nor vibration.
    if (navigator.userActivation?.hasBeenActive === false) return;
    const patterns = events.map(({ type }) => VIBRATIONS[type]).filter((pattern) => !!pattern);
    for (const pattern of patterns) navigator.vibrate?.(pattern);
    if (!patterns.length || !globalThis.AudioContext) return;
    const audio = (this.#audio ??= new AudioContext());
    if (audio.state === "running") return this.#sound(events, finale);
    // Notes that are queued in a context that is not running would all play at once when it does.
    const deadline = performance.now() + LATEST_START;
    audio.resume().then(
      () =>
        audio.state === "running" && performance.now() < deadline && this.#sound(events, finale),
      () => {},
    );
  }

  release() {
    this.#audio?.close().catch(() => {});
    this.#audio = undefined;
  }

  #sound(events: Event[], finale: Finale | null) {
    let at = 0;
    for (const event of events) {
      if (event.type === "move") at = this.#move(event.flipped.length);
      else if (event.type === "pass") this.#tune(TUNES.pass, at);
      else if (event.type === "gameover") {
        this.#tune(TUNES[finale?.outcome ?? (event.winner === "draw" ? "drawn" : "won")], at);
      }
    }
  }

  /**
   * A knock on the board, and a tick for each disc that turns.
   * @returns when it is over
   */
  #move(flips: number): number {
    this.#note(0, 0.09, 0.8, 240, 110);
    this.#note(0, 0.025, 0.3, 1900, 900, "triangle");
    const ticks = Math.min(flips, MOST_FLIPS);
    for (let tick = 0; tick < ticks; tick++) {
      const pitch = 1150 + 70 * tick;
      this.#note(FIRST_FLIP + tick * BETWEEN_FLIPS, 0.035, 0.16, pitch, pitch * 0.7, "triangle");
    }
    return FIRST_FLIP + ticks * BETWEEN_FLIPS + 0.15;
  }

  #tune(semitones: number[], at: number) {
    for (const [index, semitone] of semitones.entries()) {
      const pitch = 440 * 2 ** (semitone / 12);
      const length = index === semitones.length - 1 ? 0.7 : 0.3;
      this.#note(at + index * 0.13, length, 0.28, pitch);
      this.#note(at + index * 0.13, length / 3, 0.06, pitch * 3);
    }
  }

  /**
   * A struck note: it starts at once and dies away, while its pitch slides.
   * @param at seconds from now
   */
  #note(
    at: number,
    length: number,
    loudness: number,
    pitch: number,
    lastPitch: number = pitch,
    type: OscillatorType = "sine",
  ) {
    const audio = this.#audio;
    if (!audio) return;
    const start = audio.currentTime + 0.01 + at;
    const wave = new OscillatorNode(audio, { type });
    const envelope = new GainNode(audio, { gain: 0 });
    wave.frequency.setValueAtTime(pitch, start);
    wave.frequency.exponentialRampToValueAtTime(lastPitch, start + length);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness * VOLUME, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    wave.connect(envelope).connect(audio.destination);
    wave.start(start);
    wave.stop(start + length);
  }
}

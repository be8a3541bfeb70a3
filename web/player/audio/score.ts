// How sounds and tunes are written down, and how a tune becomes notes in time.

/** One oscillator or band of noise, with its envelope. Times are in seconds. */
export interface Layer {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Peak gain. */
  readonly level: number;
  /** Time to die away, counted from the attack's end, or from the note's end if `sustain` is set. */
  readonly decay: number;
  /** Time to reach `level`; 4 ms by default, which is sharp but does not click. */
  readonly attack?: number;
  /** Stays at `level` for as long as the note is written. */
  readonly sustain?: boolean;
  /** Frequency as a multiple of the note's; for noise, the middle of its band. */
  readonly ratio?: number;
  /** A frequency of its own, whatever the note: for drums. */
  readonly hertz?: number;
  /** Starts this far from its pitch and slides there in this time. */
  readonly slide?: readonly [semitones: number, seconds: number];
  /** Low-pass cutoff in hertz, moving from the first to the second as the layer sounds. Not for noise. */
  readonly lowpass?: readonly [from: number, to: number];
}

export type Instrument = readonly Layer[];

export interface EffectPart {
  readonly instrument: Instrument;
  /** See `parsePhrase`. */
  readonly notes: string;
}

/** A short sound: parts that start together and play once. */
export interface Effect {
  /** The length of one bar of its notes. Instruments may ring on past it. */
  readonly seconds: number;
  /** It is not played again within this many seconds; 0.04 by default. */
  readonly cooldown?: number;
  readonly parts: readonly EffectPart[];
}

/** Values past their limits are clamped. */
export interface EffectOptions {
  /** From -48 to 48. */
  readonly semitones?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** From 0 to 2; 1 by default. */
  readonly volume?: number;
}

/**
 * Music as text. `|` parts the bars, and the words of a bar share its time evenly:
 *
 *     C4  F#3  Bb5   a note (C4 is middle C)      x   a drum hit      .   a rest
 *     C4+E4+G4       a chord                      o   a soft hit      -   the last word goes on
 */

/** Times are in bars. The pitch is a MIDI number; a drum hit has A4's. */
interface Note {
  readonly start: number;
  readonly length: number;
  readonly pitch: number;
  readonly volume: number;
}

interface Phrase {
  readonly bars: number;
  readonly notes: readonly Note[];
}

export const A4 = 69;
const SOFT_HIT = 0.45;

export function parsePhrase(text: string): Phrase {
  const bars = text.split("|");
  const notes: Note[] = [];
  let held: { -readonly [Key in keyof Note]: Note[Key] }[] = [];
  for (const [bar, line] of bars.entries()) {
    const words = line.match(/\S+/g);
    if (!words) throw new SyntaxError(`Bar ${bar + 1} is empty; a silent bar is "."`);
    const length = 1 / words.length;
    for (const [index, word] of words.entries()) {
      if (word === "-") {
        if (held.length === 0) throw new SyntaxError(`Bar ${bar + 1}: "-" follows no note`);
        for (const note of held) note.length += length;
      } else {
        const start = bar + index * length;
        const volume = word === "o" ? SOFT_HIT : 1;
        held =
          word === "." ? [] : word.split("+").map((name) => ({ start, length, volume, pitch: pitchOf(name, bar) }));
        notes.push(...held);
      }
    }
  }
  return { bars: bars.length, notes };
}

function pitchOf(name: string, bar: number): number {
  if (name === "x" || name === "o") return A4;
  const match = /^([A-G])([#b]?)([0-8])$/.exec(name);
  if (!match) throw new SyntaxError(`Bar ${bar + 1}: "${name}" is not a note`);
  const [, letter, accidental, octave] = match;
  return 12 * (Number(octave) + 1) + "C D EF G A B".indexOf(letter) + (accidental === "#" ? 1 : accidental ? -1 : 0);
}

/** A note placed on the context's clock, in seconds. */
export interface Stroke {
  readonly time: number;
  readonly seconds: number;
  readonly pitch: number;
  readonly volume: number;
}

export interface Track {
  readonly instrument: Instrument;
  /** See `parsePhrase`. A track shorter than the tune repeats, so its bars must divide the longest track's. */
  readonly notes: string;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** How much of it goes to the echo, from 0 to 1. */
  readonly echo?: number;
}

/** Music that loops. */
export interface Tune {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** How late the middle of each beat falls, in beats: 0 is straight, 1/6 a full shuffle. */
  readonly swing?: number;
  readonly tracks: readonly Track[];
}

/** A tune, or what fetches one when it is first to be heard. */
export type Music = Tune | (() => Promise<Tune>);

/** One pass of a tune: every track's notes in order of time, in seconds from its start. */
export interface Score {
  readonly seconds: number;
  readonly strokes: readonly (Stroke & { readonly track: number })[];
}

/** Notes on the beat are played a little harder, as a player would. */
const OFF_BEAT_VOLUME = 0.8;

export function arrange({ beatsPerMinute, beatsPerBar, swing = 0, tracks }: Tune): Score {
  const phrases = tracks.map((track) => parsePhrase(track.notes));
  const bars = Math.max(0, ...phrases.map((phrase) => phrase.bars));
  const phaseAt = (bar: number): number => (bar * beatsPerBar) % 1;
  const timeAt = (bar: number): number =>
    ((bar * beatsPerBar + swing * (1 - Math.abs(2 * phaseAt(bar) - 1))) * 60) / beatsPerMinute;

  const strokes: Score["strokes"][number][] = [];
  for (const [track, phrase] of phrases.entries()) {
    if (bars % phrase.bars !== 0) {
      throw new RangeError(`Track ${track + 1} has ${phrase.bars} bars, which do not divide the tune's ${bars}`);
    }
    for (let first = 0; first < bars; first += phrase.bars) {
      for (const { start, length, pitch, volume } of phrase.notes) {
        const time = timeAt(first + start);
        const seconds = timeAt(first + start + length) - time;
        const offBeat = Math.abs(phaseAt(start) - 0.5) < 0.49;
        strokes.push({ track, time, seconds, pitch, volume: offBeat ? volume * OFF_BEAT_VOLUME : volume });
      }
    }
  }
  return { seconds: timeAt(bars), strokes: strokes.sort((a, b) => a.time - b.time) };
}

/** The strokes of the endlessly repeated score that begin at or after `from` and before `to`. */
export function strokesBetween(score: Score, from: number, to: number): Score["strokes"] {
  const due: Score["strokes"][number][] = [];
  if (!(score.seconds > 0)) return due;
  for (let pass = Math.floor(from / score.seconds); pass * score.seconds < to; pass++) {
    for (const stroke of score.strokes) {
      const time = pass * score.seconds + stroke.time;
      if (time >= from && time < to) due.push({ ...stroke, time });
    }
  }
  return due;
}

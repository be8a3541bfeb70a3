import type { Instrument } from "./instrument.ts";
import { parsePhrase } from "./notation.ts";
import type { Stroke } from "./synth.ts";

export interface Track {
  readonly instrument: Instrument;
  /** See notation.ts. A track shorter than the tune repeats, so its bars must divide the longest track's. */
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

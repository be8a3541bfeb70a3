import { afterEach, describe, expect, test, vi } from "vitest";
import { HOME_TUNE, MENU_SOUNDS } from "../../web/player/audio/menu-sounds.ts";
import { Mixer } from "../../web/player/audio/mixer.ts";
import { arrange, parsePhrase, strokesBetween } from "../../web/player/audio/score.ts";

/** One second a beat, two beats a bar. */
const tune = (...tracks) => ({
  beatsPerMinute: 60,
  beatsPerBar: 2,
  tracks: tracks.map((notes) => ({ instrument: [], notes })),
});
const times = (strokes) => strokes.map((stroke) => stroke.time);

describe("notation", () => {
  test("names become MIDI numbers", () => {
    expect(parsePhrase("C4 A4 F#3 Bb5 Cb4 B0").notes.map((note) => note.pitch)).toEqual([60, 69, 54, 82, 59, 23]);
  });

  test("words share their bar, and a hold lengthens a whole chord across a bar line", () => {
    expect(parsePhrase("x . o C4+E4 |\n - .")).toEqual({
      bars: 2,
      notes: [
        { start: 0, length: 0.25, pitch: 69, volume: 1 },
        { start: 0.5, length: 0.25, pitch: 69, volume: 0.45 },
        { start: 0.75, length: 0.75, pitch: 60, volume: 1 },
        { start: 0.75, length: 0.75, pitch: 64, volume: 1 },
      ],
    });
  });

  test.each([
    ["C4 | H4", 'Bar 2: "H4" is not a note'],
    ["C", 'Bar 1: "C" is not a note'],
    ["C4+", 'Bar 1: "" is not a note'],
    ["C4 . -", 'Bar 1: "-" follows no note'],
    ["C4 | | D4", "Bar 2 is empty"],
  ])("%j is refused", (text, message) => {
    expect(() => parsePhrase(text)).toThrow(message);
  });
});

describe("arranging", () => {
  test("a short track repeats under a long one", () => {
    const { seconds, strokes } = arrange(tune("C4 | D4", ". x"));
    expect(seconds).toBe(4);
    expect(times(strokes)).toEqual([0, 1, 2, 3]);
    expect(strokes.map((stroke) => stroke.track)).toEqual([0, 1, 0, 1]);
  });

  test("tracks that do not line up are refused", () => {
    expect(() => arrange(tune("x | x | x", "x | x"))).toThrow("Track 2 has 2 bars, which do not divide the tune's 3");
  });

  test("swing delays the off-beats alone", () => {
    expect(times(arrange({ ...tune("x x x x"), swing: 0.125 }).strokes)).toEqual([0, 0.625, 1, 1.625]);
  });

  test("windows that meet give every note once, over the loop's seam too", () => {
    const score = arrange(tune("x x"));
    const edges = [0, 0.3, 1, 2, 2.5, 6.5];
    const strokes = edges.slice(1).flatMap((to, index) => strokesBetween(score, edges[index], to));
    expect(times(strokes)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test("a tune without tracks is silence", () => {
    expect(strokesBetween(arrange(tune()), 0, 1)).toEqual([]);
  });
});

describe("the shell's sounds", () => {
  test("every track of the home tune has 16 bars, on a grid of half beats", () => {
    for (const { notes } of HOME_TUNE.tracks) {
      const phrase = parsePhrase(notes);
      expect(phrase.bars).toBe(16);
      for (const { start } of phrase.notes) expect(start * 6).toBeCloseTo(Math.round(start * 6));
    }
  });

  test.each(Object.entries(MENU_SOUNDS))("%s has notes", (_, effect) => {
    for (const { notes } of effect.parts) expect(parsePhrase(notes).notes).not.toEqual([]);
  });
});

describe("a mixer without audio", () => {
  afterEach(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });

  const useAllButUnlock = (mixer) => {
    mixer.playMusic(HOME_TUNE);
    mixer.setVolumes(0, 1);
    mixer.setVolumes(0.5, 1);
    mixer.setMuffled(true);
    mixer.play(MENU_SOUNDS.select);
    mixer.setVolumes(1, 0);
  };

  test("is silent where there is no AudioContext", () => {
    const warn = vi.spyOn(console, "warn");
    const mixer = new Mixer();
    expect(() => mixer.unlock()).not.toThrow();
    expect(() => useAllButUnlock(mixer)).not.toThrow();
    expect(warn).not.toHaveBeenCalled();
  });

  test("asks for a context only at a gesture, and warns once of a refusal", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    let asked = 0;
    class Refusing {
      constructor() {
        asked++;
        throw new Error("refused");
      }
    }
    vi.stubGlobal("AudioContext", Refusing);
    const mixer = new Mixer();
    useAllButUnlock(mixer);
    expect(asked).toBe(0);
    mixer.unlock();
    mixer.unlock();
    useAllButUnlock(mixer);
    expect(asked).toBe(2);
    expect(warn).toHaveBeenCalledOnce();
  });
});

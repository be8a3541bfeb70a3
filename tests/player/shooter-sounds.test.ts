import { describe, expect, test } from "vitest";
import { arrange, parsePhrase } from "../../web/player/audio/score.ts";
import { BOSS_TUNE, ENDING_TUNE, FLIGHT_TUNES } from "../../web/player/shooter/music.ts";
import { SHOOTER_SOUNDS } from "../../web/player/shooter/sounds.ts";

const isDrum = (track) => /[xo]/.test(track.notes);
const notesOf = (tracks) => tracks.flatMap((track) => parsePhrase(track.notes).notes);

describe.each([
  ...FLIGHT_TUNES.map((tune, index) => [`flight tune ${index + 1}`, tune, 24]),
  ["the boss's tune", BOSS_TUNE, 16],
  ["the ending's tune", ENDING_TUNE, 8],
])("%s", (_, tune, bars) => {
  const pitched = tune.tracks.filter((track) => !isDrum(track));

  test("has tracks that line up, on a grid of quarter beats", () => {
    expect(new Set(pitched.map((track) => parsePhrase(track.notes).bars))).toEqual(new Set([bars]));
    expect(arrange(tune).seconds).toBeCloseTo((bars * 4 * 60) / tune.beatsPerMinute);
    expect(notesOf(tune.tracks).filter((note) => (note.start * 16) % 1 !== 0)).toEqual([]);
  });

  test("keeps to the bar's chord on the first and third beats", () => {
    const chords = notesOf(pitched.filter((track) => track.notes.split("|").every((bar) => /^\w\S*\+\S+$/.test(bar))));
    const inChord = (note) =>
      chords.some((tone) => tone.start === Math.floor(note.start) && (tone.pitch - note.pitch) % 12 === 0);
    expect(chords).toHaveLength(bars * 3);
    expect(notesOf(pitched).filter((note) => note.start % 0.5 === 0 && !inChord(note))).toEqual([]);
  });
});

test.each(Object.entries(SHOOTER_SOUNDS))("the parts of %s are equally long", (_, { parts }) => {
  expect(new Set(parts.map((part) => parsePhrase(part.notes).bars)).size).toBe(1);
});

test("each frequent effect has all but died away before it can sound again", () => {
  for (const name of ["shot", "enemy-shot", "hit", "cancelled", "grazed"]) {
    const { cooldown, parts } = SHOOTER_SOUNDS[name];
    for (const layer of parts.flatMap((part) => part.instrument)) expect(layer.decay).toBeLessThan(cooldown * 1.5);
  }
});

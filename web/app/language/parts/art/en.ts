import { clock, formatsOf } from "../../formats.ts";

const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
const { date, dateAndTime, list, plural } = formatsOf("en-GB");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "games", arena: "snakes", storm: "bullets" };

const size = (scenario: string, amount: number): string =>
  scenario in COUNTED ? `${number(amount)} ${COUNTED[scenario]}` : board(amount);

const presets = { standard: "Standard", classic: "Classic", wide: "Wide", box: "Box", neon: "Neon" };

const counted = (count: number, noun: string): string =>
  `${number(count)} ${plural(count, { one: noun, other: `${noun}s` })}`;

const PARTS: Readonly<Record<string, string>> = {
  preferences: "general settings",
  keys: "keys",
  snake: "Snake settings",
  shooter: "shooter settings",
  bests: "best scores",
  campaign: "stars",
  "removed-levels": "removed levels",
  mix: "your own mix",
  bench: "benchmark runs",
  draft: "the editor’s draft",
  game: "unfinished games",
};

const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const words = {
  /** For screen readers. */
  announce: {
    ready: (game: string): string => `${game} is ready.`,
    playing: "Playing.",
    paused: "The game is paused.",
    score: (score: number): string => `Score ${number(score)}.`,
    twists: {
      flipped: "Head and tail swapped.",
      tunnelled: "Through the tunnel.",
      unlocked: "Chest open.",
      delivered: "Crate delivered.",
      broke: "Crate broken.",
    },
    stage: (stage: number, lives: number, bombs: number): string =>
      `Stage ${number(stage)}. Lives: ${number(lives)}. Bombs: ${number(bombs)}.`,
    wave: (wave: number, lives: number, bombs: number): string =>
      `Wave ${number(wave)}. Lives: ${number(lives)}. Bombs: ${number(bombs)}.`,
  },
};

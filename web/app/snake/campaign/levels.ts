import { type Level, parseLevel } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";

interface CampaignLevel {
  /** Progress is stored by it, so it never changes. */
  readonly id: string;
  readonly level: Level;
  /** Everyone meets the same foods, and the par holds for them. */
  readonly seed: number;
}

/** The id and seed of each level, in playing order. An id that the catalogue lacks does not compile. */
const ORDER: readonly (readonly [keyof typeof text.campaign.levels, number])[] = [
  ["first-bite", 4],
  ["four-stones", 6],
  ["courtyard", 3],
  ["round-the-back", 9],
  ["gold-rush", 10],
  ["orchard", 8],
  ["racetrack", 8],
  ["hairpins", 9],
  ["tight-fit", 7],
  ["about-turn", 2],
  ["ghost-walk", 1],
  ["bad-apples", 2],
  ["rabbit-hole", 1],
  ["four-rooms", 6],
  ["bricklayer", 1],
  ["rockfall", 5],
  ["beat-the-clock", 12],
  ["still-water", 11],
  ["pinwheel", 11],
  ["haunted-house", 8],
  ["switchyard", 6],
  ["the-keep", 2],
  ["labyrinth", 8],
  ["ouroboros", 6],
];

const FILES = import.meta.glob<string>("./levels/*.txt", { query: "?raw", import: "default", eager: true });

export const CAMPAIGN: readonly CampaignLevel[] = ORDER.map(([id, seed]) => {
  const drawn = parseLevel(FILES[`./levels/${id}.txt`]);
  const words = text.campaign.levels[id];
  return {
    id,
    seed,
    level: {
      ...drawn,
      get name(): string {
        return words.name;
      },
      get hint(): string {
        return words.hint;
      },
    },
  };
});

import { type Level, parseLevel } from "../../engine/index.ts";
import { text } from "../../language/index.ts";

export interface CampaignLevel {
  /** Progress is stored by it, so it never changes. */
  readonly id: string;
  readonly level: Level;
  /** Everyone meets the same foods, and the par holds for them. */
  readonly seed: number;
}

/** The id and seed of each level, in playing order. An id that the catalogue lacks does not compile. */
const ORDER: readonly (readonly [keyof typeof text.campaign.levels, number])[] = [
  ["first-bite", 1],
  ["four-stones", 1],
  ["courtyard", 1],
  ["round-the-back", 1],
  ["gold-rush", 1],
  ["orchard", 1],
  ["racetrack", 1],
  ["hairpins", 1],
  ["tight-fit", 1],
  ["about-turn", 1],
  ["ghost-walk", 1],
  ["bad-apples", 1],
  ["rabbit-hole", 1],
  ["four-rooms", 1],
  ["bricklayer", 1],
  ["rockfall", 1],
  ["beat-the-clock", 1],
  ["still-water", 1],
  ["pinwheel", 1],
  ["haunted-house", 1],
  ["switchyard", 1],
  ["the-keep", 1],
  ["labyrinth", 1],
  ["ouroboros", 1],
];

const FILES = import.meta.glob<string>("./levels/*.txt", { query: "?raw", import: "default", eager: true });

export const CAMPAIGN: readonly CampaignLevel[] = ORDER.map(([id, seed]) => ({
  id,
  level: { ...parseLevel(FILES[`./levels/${id}.txt`]), ...text.campaign.levels[id] },
  seed,
}));

// The campaign's levels, parsed. Their files are large, so they stay out of the first load.

import { type Level, parseLevel } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";
import { LEVEL_ORDER, type LevelEntry } from "./progress.ts";

const FILES = import.meta.glob<string>("./levels/*.txt", { query: "?raw", import: "default", eager: true });

export const CAMPAIGN: readonly (LevelEntry & { readonly level: Level })[] = LEVEL_ORDER.map(({ id, seed }) => {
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

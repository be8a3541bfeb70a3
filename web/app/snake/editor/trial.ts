// Trial games: a draft, played from the editor.

import { createSnake, formatLevel, type Level } from "../../../engine/index.ts";
import type { Link } from "../../link.ts";
import { removeUnfinished, unfinishedGames } from "../../storage/games.ts";
import { packLevel, unpackLevel } from "../level-files.ts";

/** Throws for a level that cannot be played, so that the cause shows in the editor. */
export function trialLink(level: Level): Link {
  createSnake({ level }).dispose();
  return { game: "level", level: packLevel(level), from: "editor" };
}

function textIn(link: Link): string | undefined {
  try {
    return formatLevel(unpackLevel(link.level));
  } catch {
    return undefined;
  }
}

/** An unfinished trial lasts only as long as the draft that it tries. */
export function endTrials(levelText: string): void {
  for (const { id, link } of unfinishedGames())
    if (link.from === "editor" && textIn(link) === levelText) removeUnfinished(id);
}

import { type Level, OuroError } from "../../engine/index.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import { CAMPAIGN } from "./campaign/levels.ts";
import { unpackLevel } from "./level-files.ts";

export interface LinkedLevel {
  readonly level: Level;
  readonly title: string;
  /** Its index in the campaign, if it is from there. */
  readonly index?: number;
}

function campaignLevel(index: number): LinkedLevel {
  const { level } = CAMPAIGN[index];
  return {
    level,
    index,
    get title(): string {
      return text.levelPlay.numbered(index + 1, level.name);
    },
  };
}

/** By the value of `campaign` in a link. */
export function campaignTitles(): Record<string, string> {
  return Object.fromEntries(CAMPAIGN.map((_, index) => [index + 1, campaignLevel(index).title]));
}

/** The level that a link holds or names, if any. Throws an `OuroError` for a bad one. */
export function levelOf(link: Link): LinkedLevel | undefined {
  if (link.level !== undefined) {
    const level = unpackLevel(link.level);
    return {
      level,
      get title(): string {
        return level.name || text.levelPlay.unnamed;
      },
    };
  }
  if (link.campaign === undefined) return undefined;
  const index = Number(link.campaign) - 1;
  if (!CAMPAIGN[index]) throw new OuroError(text.levelPlay.noSuchLevel(CAMPAIGN.length));
  return campaignLevel(index);
}

// A match lives in its link, rounds won included, so a reload loses nothing.

import { checkWhole, fields, oneOf, parseOptions } from "../../../engine/checks.ts";
import { OuroError, type SnakeOptions, type Strength } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { STRENGTHS } from "../../../engine/snake/bots.ts";
import { roundOf } from "../../../engine/snake/options.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import { numberIn } from "../../link.ts";
import { levelOf } from "../level-link.ts";
import { variantOf } from "../modes/rules.ts";

export interface Match {
  readonly people: number;
  readonly bots: number;
  readonly strength: Strength;
  /** The rounds that win the match. */
  readonly target: number;
  readonly wins: readonly number[];
}

/** Throws an `OuroError` for a bad value. */
export function matchOf(link: Link): Match {
  const people = checkWhole("people", numberIn(link.people) ?? 1, 1, LIMITS.match.people);
  const bots = checkWhole("bots", numberIn(link.bots) ?? (people > 1 ? 0 : 1), 0, LIMITS.match.bots);
  const target = checkWhole("target", numberIn(link.target) ?? 3, 1, LIMITS.match.roundsToWin);
  const { strength } = parseOptions(fields({ strength: oneOf(STRENGTHS) }), {
    strength: link.strength?.toLowerCase() ?? "medium",
  });
  if (people + bots < 2) throw new OuroError(text.rivals.tooFew);
  const won = link.wins?.split("-") ?? [];
  const wins = Array.from({ length: people + bots }, (_, snake) =>
    checkWhole("wins", numberIn(won[snake]) ?? 0, 0, target - 1),
  );
  return { people, bots, strength, target, wins };
}

/** The same match at the start of a round with these wins, or from its beginning. */
export function withWins(link: Link, wins?: readonly number[]): Link {
  const { wins: _wins, seed: _seed, ...rest } = link;
  return wins ? { ...rest, wins: wins.join("-") } : rest;
}

export function roundOptions(link: Link, { people, bots }: Match): SnakeOptions {
  return { ...roundOf(people + bots, variantOf(link).rules, levelOf(link)?.level), seed: numberIn(link.seed) };
}

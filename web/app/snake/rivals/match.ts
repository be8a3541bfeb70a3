// A match lives in its link, rounds won included, so a reload loses nothing.

import { checkWhole, fields, oneOf, parseOptions, randomSeed } from "../../../engine/checks.ts";
import { OuroError, type SnakeGame, type SnakeOptions, type Strength } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { STRENGTHS } from "../../../engine/snake/bots.ts";
import { roundOf } from "../../../engine/snake/rounds.ts";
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
  /** Of the starts, in the coming round. In the first, that round's seed stands for it. */
  readonly rotation?: number;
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
    checkWhole("wins", numberIn(won[snake]) ?? 0, 0, target),
  );
  const rotation = link.rotation ? checkWhole("rotation", numberIn(link.rotation), 0, LIMITS.seed) : undefined;
  return { people, bots, strength, target, wins, rotation };
}

/** The snake that has won the match, if one has. */
export function championOf({ wins, target }: Match): number | undefined {
  return wins.includes(target) ? wins.indexOf(target) : undefined;
}

/** The same choices, with nothing played. */
export function newMatch({ wins: _wins, rotation: _rotation, seed: _seed, ...choices }: Link): Link {
  return choices;
}

/** The match once `game`, the round at this link, has ended. */
export function afterRound(link: Link, { winner, seed }: SnakeGame): Link {
  const { wins, rotation = seed } = matchOf(link);
  return {
    ...newMatch(link),
    wins: wins.map((before, snake) => before + Number(snake === winner)).join("-"),
    rotation: String((rotation + 1) % wins.length),
  };
}

/** Where a snake sits once the numbers of people and bots have changed, if it still plays. */
export function seatAfter(snake: number, from: Match, to: Match): number | undefined {
  if (snake < from.people) return snake < to.people ? snake : undefined;
  const bot = snake - from.people;
  return bot < to.bots ? to.people + bot : undefined;
}

/** The match at `link` under other choices. Those who stay keep their wins, unless someone would have won already. */
export function changeMatch(link: Link, choices: Link): Link {
  const fresh = newMatch(choices);
  const [from, to] = [matchOf(link), matchOf(fresh)];
  const wins = to.wins.map((_, seat) => from.wins.find((_, snake) => seatAfter(snake, from, to) === seat) ?? 0);
  const most = Math.max(...wins);
  if (most === 0 || most >= to.target || championOf(from) !== undefined) return fresh;
  return { ...fresh, wins: wins.join("-"), ...(link.rotation && { rotation: link.rotation }) };
}

export function roundOptions(link: Link, { people, bots, rotation }: Match): SnakeOptions {
  const seed = checkWhole("seed", numberIn(link.seed) ?? randomSeed(), 0, LIMITS.seed);
  const level = levelOf(link)?.level;
  const { rules, mode } = variantOf(link, level?.rules);
  return { ...roundOf(people + bots, rotation ?? seed, { mode, ...rules }, level), seed };
}

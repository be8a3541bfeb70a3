// What the players are asked before a round or a match's wins are lost.

import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import type { Way } from "../../route.ts";
import type { Question } from "../../screens/ask.tsx";
import { nameOfSeat } from "../standings.tsx";
import { championOf, type Match, matchOf, seatAfter } from "./match.ts";

/** In words, the wins that do not carry over to the match `next`, if there are any. */
function lostWins(match: Match, next?: Match): string | undefined {
  const lost = match.wins.flatMap((wins, snake) => {
    const seat = next && seatAfter(snake, match, next);
    const kept = next && seat !== undefined ? next.wins[seat] : 0;
    return kept < wins ? text.rivals.winsOf(nameOfSeat(snake, match.people), wins) : [];
  });
  return lost.length > 0 ? text.rivals.losesWins(lost) : undefined;
}

interface Stakes {
  readonly match: Match;
  /** Whether a round has begun and not ended. */
  readonly isUnderWay: boolean;
  /** Whether that round is stored, and the wins with it. */
  readonly isKept: boolean;
}

export function matchQuestion(way: Way, to: Link | undefined, stakes: Stakes): Question | undefined {
  const { match, isUnderWay, isKept } = stakes;
  const words = text.rivals;
  if (isKept || championOf(match) !== undefined) return undefined;
  // Between rounds the address holds the whole match.
  if (way === "unload" && !isUnderWay) return undefined;
  const voided = isUnderWay ? words.voidsRound : undefined;
  if (way === "restart") return voided ? { ...words.restart, detail: voided } : undefined;
  const [question, detail] =
    way === "rules" ? [words.change, lostWins(match, to && matchOf(to)) ?? voided] : [words.leave, lostWins(match)];
  return detail ? { ...question, detail } : undefined;
}

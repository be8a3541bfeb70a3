// A match's report, as data for `--json` and as lines for people.

import type { Cause } from "../../web/engine/index.ts";
import { oneLine } from "../output.ts";
import { type GameResult, goesByScore, type ListedFault } from "./referee.ts";
import type { Pair, Standing, Standings } from "./standings.ts";
import type { Plan } from "./threads.ts";

/** For each player. `--json` has the rest. */
const MOST_PRINTED_FAULTS = 5;

interface ReportedPlayer extends Omit<Standing, "rating" | "interval"> {
  readonly name: string;
  readonly rating: number | null;
  /** JSON writes an infinite end as `null`. */
  readonly interval: Standing["interval"] | null;
}

/** `seats`, `winner` and a fault's `player` are indexes of the players. `places`, `scores` and `causes` go by seat. */
interface ReportedGame extends Pick<GameResult, "number" | "seed" | "ticks" | "hash"> {
  readonly seats: readonly number[];
  readonly winner: number | null;
  readonly places: readonly number[];
  readonly scores: readonly number[];
  readonly causes: readonly (Cause | null)[];
  readonly capped: boolean;
  readonly faults: readonly (ListedFault & { readonly player: number })[];
  readonly file: string | null;
}

export interface Report {
  readonly seed: number;
  readonly planned: number;
  readonly interrupted: boolean;
  /** The cap. */
  readonly ticks: number;
  readonly players: readonly ReportedPlayer[];
  readonly pairs: readonly Pair[];
  readonly games: readonly ReportedGame[];
}

/** `files` are the saved replays, by the game's number. */
export function reportOf(plan: Plan, standings: Standings, files: ReadonlyMap<number, string>): Report {
  const { seed, games: planned, terms } = plan;
  const players = standings.players().map(({ rating = null, interval = null, ...tally }, player) => {
    return { name: terms.entrants[player].name, ...tally, rating, interval };
  });
  const games = standings.games.map(({ number, seed, seats, ticks, isCapped, hash }) => ({
    ...{ number, seed, seats: seats.map(({ player }) => player) },
    winner: seats.find(({ outcome }) => outcome === "win")?.player ?? null,
    ...{ places: seats.map(({ place }) => place), scores: seats.map(({ score }) => score) },
    causes: seats.map(({ death }) => death?.cause ?? null),
    ...{ ticks, capped: isCapped, hash },
    faults: seats.flatMap(({ player, firstFaults }) => firstFaults.map((fault) => ({ player, ...fault }))),
    file: files.get(number) ?? null,
  }));
  const interrupted = games.length < planned;
  return { seed, planned, interrupted, ticks: terms.ticks, players, pairs: standings.pairs(), games };
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function describeInterval(interval: ReportedPlayer["interval"]): string {
  const [low, high] = interval ?? [-Infinity, Infinity];
  if (Number.isFinite(low)) return Number.isFinite(high) ? `${low} to ${high}` : `${low} or more`;
  return Number.isFinite(high) ? `${high} or less` : "unknown";
}

/** The best first. */
function describeTable({ players }: Report): string[] {
  const ranked = players.toSorted((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  const rows = [
    ["player", "wins", "losses", "draws", "faults", "mean score", "rating", "95% interval"],
    ...ranked.map(({ name, wins, losses, draws, faults, score, rating, interval }) =>
      [name, wins, losses, draws, faults, score.toFixed(1), rating ?? "-", describeInterval(interval)].map(String),
    ),
  ].map((row) => (players.length > 1 ? row : row.slice(0, -2)));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join("  "),
  );
}

function describePair({ players }: Report, pair: Pair): string {
  const isTurned = pair.share < 0.5;
  const [ahead, behind] = (isTurned ? pair.players.toReversed() : pair.players).map((player) => players[player].name);
  if (pair.games === 0) return `${ahead} and ${behind} cannot be told apart: they have not met.`;
  const percent = (share: number): number => 100 * (isTurned ? 1 - share : share);
  const [low, high] = pair.interval.map(percent).sort((a, b) => a - b);
  const took = `took ${Math.round(percent(pair.share))}% of the points (${low.toFixed(1)}% to ${high.toFixed(1)}%)`;
  if (pair.stronger !== null) return `${ahead} is stronger than ${behind}: it ${took}.`;
  return `${ahead} and ${behind} cannot be told apart after ${counted(pair.games, "game")}: ${ahead} ${took}.`;
}

function describeCaveats({ games, ticks, interrupted }: Report, { seats, terms }: Plan): string[] {
  const capped = games.filter((game) => game.capped).length;
  const ruling = seats > 1 && goesByScore(terms.options) ? "The highest score won" : "That is a draw for those alive";
  const cap = `${counted(capped, "game")} reached the cap of ${counted(ticks, "tick")}. ${ruling}; --ticks sets the cap.`;
  const uneven = `On the last seed, not everyone had each seat. For that, make --games a multiple of ${seats}.`;
  return [...(capped > 0 ? [cap] : []), ...(!interrupted && games.length % seats > 0 ? [uneven] : [])];
}

/** The commonest cause first. */
function describeDeaths({ players, games }: Report, player: number): string[] {
  const causes = games.flatMap((game) => game.causes[game.seats.indexOf(player)] ?? []);
  if (causes.length === 0) return [];
  const counts = [...new Set(causes)].map((cause) => ({
    cause,
    count: causes.filter((each) => each === cause).length,
  }));
  const parts = counts.sort((a, b) => b.count - a.count).map(({ cause, count }) => `${count} ${cause}`);
  return [`${players[player].name} died ${counted(causes.length, "time")}: ${parts.join(", ")}.`];
}

export function describeFault({ message, place }: ListedFault): string {
  return place ? `${message} (at ${oneLine(place)})` : message;
}

/** Each different fault once, where it first happened. */
function describeFaults({ players, games }: Report, player: number): string[] {
  const { name, faults } = players[player];
  if (faults === 0) return [];
  const kinds = new Map<string, { readonly first: string; count: number }>();
  for (const { number, faults: listed } of games) {
    for (const fault of listed.filter((each) => each.player === player)) {
      const text = describeFault(fault);
      const kind = kinds.get(text) ?? { first: `game ${number}, tick ${fault.tick}`, count: 0 };
      kind.count += fault.count;
      kinds.set(text, kind);
    }
  }
  const printed = [...kinds].slice(0, MOST_PRINTED_FAULTS);
  const others = faults - printed.reduce((sum, [, { count }]) => sum + count, 0);
  return [
    "",
    `${name} had ${counted(faults, "fault")}, and kept its heading each time:`,
    ...printed.map(
      ([text, { first, count }]) => `  ${first}${count > 1 ? `, and ${count - 1} more like it` : ""}: ${text}`,
    ),
    ...(others > 0 ? [`  and ${counted(others, "other")}; --json lists more`] : []),
  ];
}

export function describeReport(report: Report, plan: Plan): string[] {
  const { games, planned, seed, interrupted } = report;
  const { width, height, arena } = plan.terms.options;
  const played = interrupted
    ? `Stopped after ${games.length} of ${counted(planned, "game")}`
    : counted(planned, "game");
  // In an arena the dead come back, and a game keeps only who was dead at its end.
  const deaths = plan.terms.entrants.flatMap(({ kind }, player) =>
    kind === "bot" || arena ? [] : describeDeaths(report, player),
  );
  const sentences = [
    ...report.pairs.map((pair) => describePair(report, pair)),
    ...deaths,
    ...describeCaveats(report, plan),
  ];
  return [
    `${played} on ${width}x${height}, with --seed ${seed}`,
    "",
    ...describeTable(report),
    ...(sentences.length > 0 ? ["", ...sentences] : []),
    ...report.players.flatMap((_, player) => describeFaults(report, player)),
  ];
}

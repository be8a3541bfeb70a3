// The rounds that have been played under one set of rules. A person's wins are kept with the person.

import { KEPT_ROUNDS, MOST_SNAKES } from "../../web/engine/online/limits.ts";
import type { FromServer } from "../../web/engine/online/protocol.ts";
import type { Round } from "./round.ts";

type Result = FromServer<"room">["results"][number];

export class Match {
  readonly botWins: number[] = new Array(MOST_SNAKES).fill(0);
  decided = false;
  lastRound: FromServer<"round"> | undefined;
  readonly #kept: { readonly result: Result; readonly replay: string }[] = [];

  get results(): Result[] {
    return this.#kept.map(({ result }) => result);
  }

  /** The number of the next round, which after a decision begins a rematch. */
  get nextNumber(): number {
    return this.decided ? 1 : (this.lastRound?.number ?? 0) + 1;
  }

  add({ game, people, message }: Round): void {
    const { round, number, entrants, rules } = message;
    const snake = game.winner;
    if (snake !== undefined) {
      const wins = snake < people.length ? ++people[snake].wins : ++this.botWins[snake - people.length];
      this.decided = wins >= rules.target;
    }
    const winner = snake === undefined ? undefined : entrants[snake];
    if (this.#kept.push({ result: { round, number, winner }, replay: game.replay() }) > KEPT_ROUNDS) this.#kept.shift();
    this.lastRound = message;
  }

  replayOf(round: number): string | undefined {
    return this.#kept.find(({ result }) => result.round === round)?.replay;
  }
}

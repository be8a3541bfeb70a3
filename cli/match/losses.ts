// Keeps the replays of one player's losses.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { saveAsNew } from "../files.ts";
import type { GameResult } from "./referee.ts";
import { counted } from "./report.ts";
import type { Plan } from "./threads.ts";

/** The command that is printed opens a game this many ticks before the death. */
const LEAD_IN = 10;

/** Keeps a match's files apart from those of earlier ones with its seed. */
function unusedStem(folder: string, seed: number): string {
  const names = readdirSync(folder);
  for (let run = 1; ; run++) {
    const stem = `seed-${seed}${run > 1 ? `-run-${run}` : ""}-game-`;
    if (!names.some((name) => name.startsWith(stem))) return join(folder, stem);
  }
}

/** As a shell takes it. */
function quoted(file: string): string {
  const word = file.startsWith("-") ? `./${file}` : file;
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export class Losses {
  /** By the game's number. */
  readonly files = new Map<number, string>();
  readonly #stem: string;
  readonly #plan: Plan;
  /** The user's own first player, or else the first. */
  readonly #player: number;
  #firstCommand: string | undefined;

  constructor(folder: string, plan: Plan) {
    this.#stem = unusedStem(folder, plan.seed);
    this.#plan = plan;
    this.#player = Math.max(
      0,
      plan.terms.entrants.findIndex(({ kind }) => kind !== "bot"),
    );
  }

  add({ number, seats, ticks, replay }: GameResult): void {
    const snake = seats.findIndex(({ player, outcome }) => player === this.#player && outcome === "loss");
    if (snake < 0 || !replay) return;
    const file = saveAsNew(this.#stem + String(number).padStart(String(this.#plan.games).length, "0"), replay);
    this.files.set(number, file);
    const tick = Math.max(0, (seats[snake].death?.tick ?? ticks) - LEAD_IN);
    this.#firstCommand ??= `ouro watch ${quoted(file)} --snake ${snake} --tick ${tick}`;
  }

  describe(): string[] {
    const { name } = this.#plan.terms.entrants[this.#player];
    if (!this.#firstCommand) return [`No loss of ${name} was saved.`];
    const saved = `Saved ${counted(this.files.size, "game")} that ${name} lost, as ${this.#stem}*.txt.`;
    return [`${saved} To watch the first:`, `  ${this.#firstCommand}`];
  }
}

// A user's module as a player. It runs in a process of its own, which can be ended whatever it does, and it is shown only
// a copy of the game.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { core, words } from "../../../web/engine/core.ts";
import { OuroError } from "../../../web/engine/index.ts";
import type { CoreSnakeGame } from "../../../web/engine/snake/game.ts";
import { COMMAND_LIMITS } from "../../limits.ts";
import type { Answer, Fault, Player, Seat } from "../player.ts";
import { ANSWERS_FD, HAS_GROUPS, kill, REQUESTS_FD, type Reply, type Request, tooSlow } from "./protocol.ts";

/** What vite.config.ts builds from process.ts. */
const PROCESS = join(import.meta.dirname, "match-module.js");
const { loadMs, warmUpMs, moduleBytes } = COMMAND_LIMITS.match;
/** The process times itself. Only one that has been stopped or starved is given up here, after this many more seconds. */
const SPARE_SECONDS = 30;
const WHAT_LOADS =
  "A module is .mjs, .js or .cjs, or .ts from Node 22.18. A bot in another language plays as a Battlesnake server";

class ModuleProcess {
  /** Why it has ended. */
  last: Fault | undefined;
  readonly #child: ChildProcess;
  readonly #requests: Writable;
  readonly #closed: Promise<unknown>;
  #settle: ((answer: Answer) => void) | undefined;

  constructor() {
    // The heap's limit is past the watchdog's, which ends it without V8's dump. What it prints goes to standard error.
    const child = spawn(process.execPath, [`--max-old-space-size=${(2 * moduleBytes) / 2 ** 20}`, PROCESS], {
      stdio: ["ignore", 2, 2, "pipe", "pipe"],
      detached: HAS_GROUPS,
    });
    this.#child = child;
    this.#requests = (child.stdio[REQUESTS_FD] as Writable).on("error", () => {});
    createInterface(child.stdio[ANSWERS_FD] as Readable).on("line", (line) => this.#hear(JSON.parse(line)));
    child.on("exit", () => this.#kill());
    this.#closed = new Promise((closed) => child.on("close", closed));
    child.on("close", (code, signal) =>
      this.#end({ kind: "crash", message: `crashed with ${signal ?? `code ${code}`}` }),
    );
  }

  #hear(reply: Reply): void {
    if (typeof reply === "object" && "last" in reply) this.#end(reply.last);
    else this.#settle?.(reply);
  }

  #kill(): void {
    if (this.#child.pid !== undefined) kill(this.#child.pid);
  }

  #end(fault: Fault): void {
    if (this.last) return;
    this.last = fault;
    this.#kill();
    this.#settle?.(fault);
  }

  ask(request: Request): Promise<Answer> {
    return new Promise((resolve) => {
      if (this.last) return resolve(this.last);
      let secondsLeft = (COMMAND_LIMITS.match.players * request.ms) / 1000 + SPARE_SECONDS;
      const timer = setInterval(() => --secondsLeft < 0 && this.#end(tooSlow(request.ms)), 1000);
      this.#settle = (answer) => {
        clearInterval(timer);
        this.#settle = undefined;
        resolve(answer);
      };
      this.#requests.write(`${JSON.stringify(request)}\n`);
    });
  }

  async load(file: string, seed: number): Promise<Fault | undefined> {
    const answer = await this.ask({ load: file, seed, ms: loadMs });
    if (typeof answer === "number") return undefined;
    return answer.kind === "answer" ? answer : { ...answer, message: `did not load: it ${answer.message}` };
  }

  async close(): Promise<void> {
    this.#end({ kind: "crash", message: "was stopped" });
    await this.#closed;
  }
}

/** Node tells where a syntax error is only when it is fatal. */
function findSyntaxError(file: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ["--check", file], { encoding: "utf8" });
  return /^.*:(\d+)$/m.exec(stderr)?.[1];
}

/** Throws if the module has an error or no bot. A hang or a crash is returned, since those are faults. */
export async function checkModule(source: string): Promise<Fault | undefined> {
  const trial = new ModuleProcess();
  const fault = await trial.load(resolve(source), 0);
  await trial.close();
  if (fault?.kind !== "error" && fault?.kind !== "answer") return fault;
  const line = fault.message.includes("SyntaxError") && findSyntaxError(resolve(source));
  const advice = fault.message.includes("Unknown file extension") ? `. ${WHAT_LOADS}` : "";
  const place = line ? `line ${line}` : fault.place;
  throw new OuroError(`${source} ${fault.message.replace(/\s+/g, " ")}${place ? ` (at ${place})` : ""}${advice}`);
}

/** The game's position, with the seat's seed and other luck in place of its own. */
function disguisedSnapshot({ game, seed }: Seat): string {
  const save = (): Uint8Array => {
    // The look-ahead puts this back.
    words()[((game as CoreSnakeGame).handle + core.GAME_SEED.value) >>> 2] = seed;
    return game.snapshot();
  };
  return Buffer.from(game.lookAhead(save, { seed: (seed + game.tick) >>> 0 })).toString("base64");
}

export class ModulePlayer implements Player {
  readonly #file: string;
  readonly #moveMs: number;
  #loadFault: Fault | undefined;
  #process: ModuleProcess | undefined;
  #seat!: Seat;
  /** Whether the process knows the seat. */
  #isSeated = false;
  /** A process's first move gets more time, but not again and again for a module that goes on hanging. */
  #mayWarmUp = true;
  #hasMoved = false;
  #isClosed = false;

  constructor(file: string, moveMs: number, loadFault?: Fault) {
    this.#file = file;
    this.#moveMs = moveMs;
    this.#loadFault = loadFault;
  }

  start(seat: Seat): undefined {
    this.#seat = seat;
    this.#mayWarmUp ||= this.#hasMoved;
    this.#isSeated = false;
  }

  move(): Answer | Promise<Answer> {
    if (this.#loadFault) return this.#loadFault;
    if (this.#isClosed) return new Promise(() => {});
    return this.#process ? this.#ask(this.#process, this.#moveMs) : this.#loadAndAsk();
  }

  async #loadAndAsk(): Promise<Answer> {
    const started = new ModuleProcess();
    const ms = this.#moveMs + (this.#mayWarmUp ? warmUpMs : 0);
    this.#process = started;
    this.#isSeated = false;
    this.#mayWarmUp = false;
    this.#loadFault = await started.load(this.#file, this.#seat.seed);
    if (!this.#loadFault) return this.#ask(started, ms);
    await started.close();
    return this.#loadFault;
  }

  async #ask(running: ModuleProcess, ms: number): Promise<Answer> {
    const { game, snake, seed } = this.#seat;
    const start = this.#isSeated ? undefined : { options: { ...game.options, seed }, snake };
    this.#isSeated = true;
    const answer = await running.ask({ ms, start, snapshot: disguisedSnapshot(this.#seat) });
    if (typeof answer === "number") {
      this.#hasMoved = true;
      this.#mayWarmUp = true;
    } else await this.#dropIfEnded(running, answer);
    return answer;
  }

  async #dropIfEnded(running: ModuleProcess, fault: Fault): Promise<void> {
    if (fault !== running.last) return;
    await running.close();
    this.#process = undefined;
  }

  /** What went wrong after the last move belongs to this game, and must not cost a move of the next. */
  async end(): Promise<Fault | undefined> {
    const running = this.#process;
    if (!running || !this.#isSeated) return undefined;
    const answer = await running.ask({ ms: this.#moveMs + warmUpMs, end: true });
    if (typeof answer === "number") return undefined;
    await this.#dropIfEnded(running, answer);
    return answer;
  }

  close(): Promise<void> | undefined {
    this.#isClosed = true;
    return this.#process?.close();
  }
}

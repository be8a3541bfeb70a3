// The process in which a user's module runs. It never holds the real game, nor another player.

import Module from "node:module";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { describe } from "../../../web/engine/error.ts";
import { createSnake, Move, type SnakeGame } from "../../../web/engine/index.ts";
import { moveByte } from "../../../web/engine/snake/spelling.ts";
import type { Answer, Fault } from "../player.ts";
import { startClock } from "./clock.ts";
import { ownCopyOf } from "./imports.ts";
import { kill, type NewGame, placeOf, REQUESTS_FD, type Request, reply } from "./protocol.ts";

/** What vite.config.ts builds from imports.ts. */
const IMPORTS = "./match-imports.js";
const FRAME = /^ +at (?:.*? \(|async )??((?:file:|\/|[A-Z]:\\).*):(\d+):(\d+)\)?$/gm;

let bot: (game: SnakeGame, snake: number) => unknown;
let seat: NewGame;
let game: SnakeGame | undefined;
let dice = 0;
/** Ends the request in hand, if there is one. */
let settle: ((answer: Answer) => void) | undefined;
/** Thrown between two moves, and charged to the next, or to the game's end. */
let strayFault: Fault | undefined;

function placeIn(error: Error): string | undefined {
  return placeOf(
    Array.from(String(error.stack).matchAll(FRAME), ([, source, line, column]) => ({ source, line, column })),
  );
}

function faultOf(error: unknown, verb = "threw"): Fault {
  if (!(error instanceof Error)) return { kind: "error", message: `${verb} ${show(error)}` };
  return { kind: "error", message: `${verb} ${error.name}: ${error.message}`, place: placeIn(error) };
}

function show(value: unknown): string {
  if (typeof value !== "object") return describe(value);
  return inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 40, breakLength: Infinity });
}

/** Stands in for `Math.random`, so that a bot which throws dice plays the same games again. It is SplitMix32. */
function seededRandom(): number {
  dice = (dice + 0x9e3779b9) | 0;
  let bits = Math.imul(dice ^ (dice >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function redirectImports(): void {
  Module.register(IMPORTS, import.meta.url);
  // Those hooks do not see `require`.
  const loader = Module as unknown as { _resolveFilename(request: string, ...rest: unknown[]): string };
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (request, ...rest) => {
    const own = ownCopyOf(request);
    return resolveFilename.call(loader, own ? fileURLToPath(own) : request, ...rest);
  };
}

async function load(file: string): Promise<Answer> {
  const exported = (await import(/* @vite-ignore */ pathToFileURL(file).href)).default;
  // CommonJS that was compiled from an ES module has its default one level down.
  bot = exported?.default ?? exported;
  if (typeof bot === "function") return Move.none;
  const has = bot === undefined ? "has no default export" : `exports ${describe(bot)}`;
  return { kind: "answer", message: `${has}; write export default (game, snake) => "up", or set module.exports` };
}

/** The same object serves a whole game, so that what the module has made of it stays good, unless the module broke it. */
function gameAt(snapshot: Uint8Array): SnakeGame {
  try {
    game?.restore(snapshot);
    if (game) return game;
  } catch {
    game?.dispose();
  }
  game = createSnake(seat.options);
  game.restore(snapshot);
  return game;
}

function readMove(value: unknown): Answer {
  const move = moveByte(value);
  return move < 0 ? { kind: "answer", message: `answered ${show(value)}, which is not a direction` } : move;
}

/** Does what is not the module's work, and returns what is. */
function prepare(request: Request): () => Answer | Promise<Answer> {
  if ("load" in request) {
    dice = request.seed;
    return () => load(request.load);
  }
  // The timers that the last move set without a delay run before this one.
  if ("end" in request) return () => sleep(0, Move.none);
  if (request.start) {
    seat = request.start;
    dice = seat.options.seed;
    game?.dispose();
    game = undefined;
  }
  const given = gameAt(Buffer.from(request.snapshot, "base64"));
  return () => {
    const value = bot(given, seat.snake);
    return typeof value === "object" ? Promise.resolve(value).then(readMove) : readMove(value);
  };
}

function serve(request: Request): void {
  const work = prepare(request);
  const finish = (answer: Answer): void => {
    // An answer that comes after its timeout is dropped.
    if (settle !== finish) return;
    settle = undefined;
    clock.stop(answer);
  };
  settle = finish;
  clock.start(request.ms);
  try {
    const answer = strayFault ?? work();
    strayFault = undefined;
    if (!(answer instanceof Promise)) finish(answer);
    else {
      answer.then(finish, (error) => finish(faultOf(error)));
      clock.onTimeout(finish);
    }
  } catch (error) {
    finish(faultOf(error));
  }
}

function catchStray(error: unknown): void {
  const fault = faultOf(error, "threw, from a timer or a promise that nothing awaited,");
  if (settle) settle(fault);
  else strayFault ??= fault;
}

const starting = startClock();
redirectImports();
const clock = await starting;
Math.random = seededRandom;
Error.stackTraceLimit = 50;
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", catchStray).on("unhandledRejection", catchStray);
process.on("exit", (code) => {
  reply({ last: { kind: "crash", message: `called process.exit(${code})`, place: placeIn(new Error()) } });
});
createInterface(new Socket({ fd: REQUESTS_FD, writable: false }))
  .on("line", (line) => serve(JSON.parse(line)))
  .on("close", () => kill(process.pid));

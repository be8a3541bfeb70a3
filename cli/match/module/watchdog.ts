// A thread beside a module, which ends the process when the module hangs or fills the memory, or the command is gone.

import { Session } from "node:inspector";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { COMMAND_LIMITS } from "../../limits.ts";
import type { Fault } from "../player.ts";
import { cpuMs, kill, placeOf, reply, SEIZED, Shared, tooSlow } from "./protocol.ts";

const BEAT_MS = 50;
/** A process that computes for less than `QUIET_MS` in this many beats is blocked. A busy machine would give it more. */
const QUIET_BEATS = 6;
const QUIET_MS = 5;
const PAUSE_MS = 500;

const shared: Int32Array = workerData;
const parent = process.ppid;
let turn = 0;
/** The processor time at each beat of this turn. Beats stop while the machine sleeps, which a clock does not. */
let beats: number[] = [];

/** Where the main thread is, if the debugger can stop it. */
function findPlace(): Promise<string | undefined> {
  const paused = new Promise<string | undefined>((resolve) => {
    const session = new Session();
    const urls = new Map<string, string>();
    session.connectToMainThread();
    session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
    session.on("Debugger.paused", ({ params }) => {
      const frames = params.callFrames.map(({ location: { scriptId, lineNumber, columnNumber = 0 } }) => ({
        source: urls.get(scriptId) ?? "",
        line: lineNumber + 1,
        column: columnNumber + 1,
      }));
      resolve(placeOf(frames));
    });
    session.post("Debugger.enable");
    session.post("Debugger.pause");
  });
  return Promise.race([paused.catch(() => undefined), sleep(PAUSE_MS, undefined)]);
}

function findFault(): Fault | undefined {
  const { moduleBytes } = COMMAND_LIMITS.match;
  if (process.memoryUsage.rss() > moduleBytes) {
    return { kind: "crash", message: `ran out of memory: it used more than ${moduleBytes / 2 ** 20} MiB` };
  }
  const ms = Atomics.load(shared, Shared.ms);
  const now = cpuMs();
  beats.push(now);
  if (ms === 0 || (beats.length - 2) * BEAT_MS < ms) return undefined;
  const isBlocked = now - (beats.at(-1 - QUIET_BEATS) ?? -Infinity) < QUIET_MS;
  return isBlocked || now - beats[0] > ms ? tooSlow(ms) : undefined;
}

parentPort?.postMessage("ready");
while (process.ppid === parent) {
  await sleep(BEAT_MS);
  const latest = Atomics.load(shared, Shared.turn);
  if (latest !== turn) [turn, beats] = [latest, []];
  const fault = findFault();
  if (!fault) continue;
  // A move that has ended meanwhile is timed by the main thread.
  if (fault.kind === "timeout" && Atomics.compareExchange(shared, Shared.turn, turn, SEIZED) !== turn) continue;
  Atomics.store(shared, Shared.turn, SEIZED);
  try {
    reply({ last: { ...fault, place: await findPlace() } });
  } finally {
    kill(process.pid);
  }
}
kill(process.pid);

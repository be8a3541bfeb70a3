// The native baseline: one child process for the whole run, so that its rounds fall between the others'.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Contender } from "../../web/bench/contender.ts";
import { type Player, SEED, type Workload } from "../../web/bench/workloads/snake.ts";
import source from "./native.c?raw";

const COMPILERS = ["cc", "gcc", "clang"];
/** Not every compiler takes `-march=native` on every processor. */
const FLAG_SETS = [["-O3", "-march=native"], ["-O3"]];
const LONGEST_COMPILE_MS = 60_000;

/** Compiles C into `program`, and returns the compiler's name and flags. Throws the reason if it cannot. */
function compile(source: string, program: string): string {
  const setting = process.env.CC?.trim();
  let reason = setting
    ? `CC names ${JSON.stringify(setting)}, which could not be run`
    : `no C compiler was found (${COMPILERS.join(", ")}, or the one that CC names)`;
  for (const compiler of setting ? [setting] : COMPILERS) {
    // As with make, CC may carry arguments.
    const [command, ...given] = compiler.split(/\s+/);
    for (const flags of FLAG_SETS) {
      const options = { encoding: "utf8", timeout: LONGEST_COMPILE_MS } as const;
      const args = [...given, ...flags, "-x", "c", "-", "-o", program];
      const { status } = spawnSync(command, args, { ...options, input: source });
      if (status === null) break;
      if (status !== 0) {
        reason = `${compiler} could not compile it`;
        continue;
      }
      const [version] = spawnSync(command, [...given, "--version"], options).stdout.split("\n");
      return [version.trim() || compiler, ...flags].join(" ");
    }
  }
  throw new Error(reason);
}

export interface Native {
  readonly contender: Contender;
  readonly compiler: string;
  stop(): Promise<void>;
}

type Ask = (verb: string, ...numbers: number[]) => Promise<number[]>;

async function openPlayer(ask: Ask, { side, columns, tail, length, food }: Workload): Promise<Player> {
  const one = async (verb: string, ...numbers: number[]): Promise<number> => {
    const [answer] = await ask(verb, ...numbers);
    if (answer < 0) throw new RangeError("the native baseline ran out of memory");
    return answer;
  };
  return {
    bytes: await one("open", side, Number(columns), tail.x, tail.y, length, Number(food), SEED),
    run: (ticks) => one("run", ticks),
    step: (ticks) => one("step", ticks),
    copy: (times) => one("copy", times),
    save: () => one("save"),
    replay: (times, ticks) => one("replay", times, ticks),
    async board() {
      const [tick, x, y, digest] = await ask("board");
      return { tick, head: { x, y }, digest };
    },
    close: async () => void (await one("close")),
  };
}

/** Throws the reason if the baseline cannot be compiled or started. */
export async function startNative(): Promise<Native> {
  const folder = mkdtempSync(join(tmpdir(), "ouro-bench-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    const program = join(folder, "native.exe");
    const compiler = compile(source, program);
    const child = spawn(program, { stdio: ["pipe", "pipe", "ignore"] });
    await once(child, "spawn");
    // Removed while it runs, so that Ctrl-C leaves nothing behind. Windows does not allow that.
    if (process.platform !== "win32") remove();
    const closed = once(child, "close");
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    // A child that has gone is reported by the answer that does not come.
    child.stdin.on("error", () => {});

    const ask: Ask = async (verb, ...numbers) => {
      child.stdin.write(`${[verb, ...numbers].join(" ")}\n`);
      const { done, value } = await lines.next();
      if (!done) return value.split(" ").map(Number);
      const [code, signal] = await closed;
      throw new Error(`the native baseline stopped with ${signal ?? `exit code ${code}`}`);
    };
    return {
      contender: { name: "native", open: (workload) => openPlayer(ask, workload) },
      compiler,
      async stop() {
        child.stdin.end();
        await closed;
        remove();
      },
    };
  } catch (error) {
    remove();
    throw error;
  }
}

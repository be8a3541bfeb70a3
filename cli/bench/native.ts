// The native contender: one child process for the whole run, so that its rounds fall between the others'.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Course, SEED } from "../../web/bench/snake/course.ts";
import type { Contender, Player } from "../../web/bench/snake/player.ts";
import { compile } from "./compiler.ts";
import source from "./native.c?raw";

export interface Native {
  readonly contender: Contender;
  readonly compiler: string;
  stop(): Promise<void>;
}

type Ask = (verb: string, ...numbers: number[]) => Promise<number[]>;

async function openPlayer(ask: Ask, { side, columns, tail, length, food }: Course): Promise<Player> {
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
      contender: { name: "native", open: (course) => openPlayer(ask, course) },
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

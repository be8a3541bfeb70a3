// Calls between the command and the two processes of a load run, one at a time.

import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { messageOf } from "../../web/engine/error.ts";

type Calls = Readonly<Record<string, (argument: never) => unknown>>;

export interface Child<Its extends Calls> {
  call<Name extends keyof Its>(name: Name, ...argument: Parameters<Its[Name]>): Promise<Awaited<ReturnType<Its[Name]>>>;
  stop(): void;
}

/** `name` is an entry of vite.config.ts. */
export async function startChild<Its extends Calls>(name: string): Promise<Child<Its>> {
  const child = fork(join(import.meta.dirname, `${name}.js`), { execArgv: ["--expose-gc"] });
  const ended = once(child, "exit").then(() => [{ error: `the process ${name} ended early` }]);
  async function answer<Result>(): Promise<Result> {
    const [{ result, error }] = await Promise.race([once(child, "message"), ended]);
    if (error) throw new Error(error);
    return result;
  }
  await answer();
  return {
    call(call, ...[argument]) {
      // If it cannot be sent, the process has ended, and `answer` says so.
      child.send({ call, argument }, () => {});
      return answer();
    },
    stop: () => void child.kill(),
  };
}

let failure: string | undefined;

/** In a child: fails the run. The next call reports why. */
export function failRun(error: unknown): void {
  failure ??= messageOf(error);
}

export function answerCalls(calls: Calls): void {
  process.on("disconnect", () => process.exit());
  process.on("uncaughtException", failRun);
  process.on("message", async ({ call, argument }: { call: string; argument: never }) => {
    const result = await Promise.resolve(argument).then(calls[call]).catch(failRun);
    process.send?.({ result, error: failure });
  });
  process.send?.({});
}

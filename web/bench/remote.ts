// A contender in a thread of its own. Once wasm memory has grown, V8 checks every typed array in that thread for
// being detached, which would slow the JavaScript baseline down for something that only the core does.

import { openJavascriptBatch } from "./batch/javascript.ts";
import type { ContenderName } from "./scenario.ts";
import type { Course } from "./snake/course.ts";
import type { Contender, Player } from "./snake/player.ts";
import { openJavascriptStorm } from "./storm/javascript.ts";
import type { Sky, StormPlayer } from "./storm/player.ts";

type Method = Exclude<keyof Player | keyof StormPlayer, "bytes">;
export type Request =
  | { readonly course: Course }
  | { readonly sky: Sky }
  | { readonly games: number }
  | { readonly method: Method; readonly args: number[] };
export type Reply = { readonly value: unknown } | { readonly error: unknown };

export type RemoteContender = Contender & Required<Pick<Contender, "openBatch">>;

/** The thread's side: the reply to each request. */
export function answering(contender: Contender): (request: Request) => Promise<Reply> {
  let player: Player | StormPlayer | undefined;
  return async (request) => {
    try {
      if ("course" in request) {
        const opened = await contender.open(request.course);
        player = opened;
        return { value: opened.bytes };
      }
      if ("sky" in request) {
        player = openJavascriptStorm(request.sky, "grid");
        return { value: undefined };
      }
      if ("games" in request) {
        player = await (contender.openBatch ?? openJavascriptBatch)(request.games);
        return { value: undefined };
      }
      const value = await (player as Player & StormPlayer)[request.method](request.args[0], request.args[1]);
      if (request.method === "close") player = undefined;
      return { value };
    } catch (error) {
      return { error };
    }
  };
}

/** The runner's side. `send` carries a request to the thread, and its reply back. */
export function remoteContender(name: ContenderName, send: (request: Request) => Promise<Reply>): RemoteContender {
  async function ask<Value>(request: Request): Promise<Value> {
    const reply = await send(request);
    if ("error" in reply) throw reply.error;
    return reply.value as Value;
  }
  const call =
    <Value>(method: Method): ((...args: number[]) => Promise<Value>) =>
    (...args) =>
      ask({ method, args });
  return {
    name,
    open: async (course) => ({
      bytes: await ask({ course }),
      run: call("run"),
      step: call("step"),
      copy: call("copy"),
      save: call("save"),
      replay: call("replay"),
      board: call("board"),
      close: call("close"),
    }),
    async openBatch(games) {
      await ask({ games });
      return { run: call("run"), describe: call("describe"), close: call("close") };
    },
    async openStorm(sky) {
      await ask({ sky });
      return { run: call("run"), describe: call("describe"), close: call("close") };
    },
  };
}

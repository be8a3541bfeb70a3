// A contender is one implementation of the workloads, and a scenario is what is measured of them.

import { type Endpoint, expose, proxy, type Remote, releaseProxy, wrap } from "comlink";
import { LIMITS } from "../engine/limits.ts";
import type { Awaitable, BenchCase, ContenderName } from "./measure.ts";
import type { CrowdPlayer, StormSetup } from "./workloads/crowds.ts";
import type { FloodSetup } from "./workloads/flood.ts";
import type { Player, Workload } from "./workloads/snake.ts";

export interface Contender {
  readonly name: ContenderName;
  /** Its tick takes longer as the snake grows. */
  readonly slow?: boolean;
  /** It takes part in the scenarios whose workload it can open. */
  open?(workload: Workload): Awaitable<Player>;
  openStorm?(setup: StormSetup): Awaitable<CrowdPlayer>;
  openBatch?(games: number): Awaitable<CrowdPlayer>;
  /** The core has none, since it floods a game and not a copy of its cells. */
  openFlood?(setup: FloodSetup): Awaitable<CrowdPlayer>;
  /** How many batches it steps at once. */
  readonly threads?: number;
}

export type Unit = "tick" | "food" | "copy" | "game" | "step" | "call";

export interface Scenario<Name extends string = string> {
  readonly name: Name;
  /** One line of English, for the command. */
  readonly summary: string;
  readonly unit: Unit;
  /** Measured unless others are asked for. */
  readonly sizes: readonly number[];
  /** A larger size that is asked for is passed over. */
  readonly largestSize: number;
  /** Its sizes are not a board's, so it keeps to its own. When boards are asked for, it runs only if it is named. */
  readonly hasOwnSizes?: boolean;
  /** It runs only when it is named. */
  readonly onRequest?: boolean;
  /** The first is the core, to which the others are held. */
  cases(size: number, contenders: readonly Contender[]): BenchCase[];
}

/** The sizes of a scenario that can be played on a board of any side. */
export const BOARDS = { sizes: [64, 512, 4096], largestSize: LIMITS.snake.side };
/** On a larger board, a snake that fills it or a copy of a half-full one does not fit in the core's memory. */
export const LARGEST_FULL_SIDE = 16_384;

export type RemoteContender = Contender & Required<Pick<Contender, "open" | "openStorm" | "openBatch">>;

/** What a contender's thread exposes. The players stay in the thread. */
interface Thread {
  open(workload: Workload): Promise<Remote<Player>>;
  openStorm(setup: StormSetup): Promise<Remote<CrowdPlayer>>;
  openBatch(games: number): Promise<Remote<CrowdPlayer>>;
  openFlood(setup: FloodSetup): Promise<Remote<CrowdPlayer>>;
}

/**
 * Offers this thread's contender to `remoteContender`. The JavaScript baseline needs a thread without the core: once
 * wasm memory has grown, V8 checks every typed array in that thread for being detached, which slows it down.
 */
export function exposeContender({ open, openStorm, openBatch, openFlood }: Contender, endpoint?: Endpoint): void {
  const byProxy =
    <Setup>(opener?: (setup: Setup) => Awaitable<object>) =>
    async (setup: Setup): Promise<object | undefined> =>
      opener && proxy(await opener(setup));
  expose(
    {
      open: byProxy(open),
      openStorm: byProxy(openStorm),
      openBatch: byProxy(openBatch),
      openFlood: byProxy(openFlood),
    },
    endpoint,
  );
}

/** Releasing the proxy lets the thread free the player's arrays. */
function closer(player: { close(): Promise<void>; [releaseProxy](): void }): () => Promise<void> {
  return () => player.close().finally(() => player[releaseProxy]());
}

function stepping(player: Remote<CrowdPlayer>): CrowdPlayer {
  return { run: player.run, describe: player.describe, close: closer(player) };
}

export function remoteContender(name: ContenderName, endpoint: Endpoint): RemoteContender {
  const thread = wrap<Thread>(endpoint);
  return {
    name,
    async open(workload) {
      const player = await thread.open(workload);
      const { run, step, copy, save, replay, board } = player;
      return { bytes: await player.bytes, run, step, copy, save, replay, board, close: closer(player) };
    },
    openStorm: (setup) => thread.openStorm(setup).then(stepping),
    openBatch: (games) => thread.openBatch(games).then(stepping),
    openFlood: (setup) => thread.openFlood(setup).then(stepping),
  };
}

// The players that a command line names: what each is, what it is called, and whether it can play.

import { basename, resolve } from "node:path";
import { alternatives, cutText } from "../../web/engine/checks.ts";
import { type Bots, createBots, OuroError, type Strength } from "../../web/engine/index.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { distinctName } from "../../web/engine/online/names.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { checkReadable } from "../files.ts";
import { oneLine } from "../output.ts";
import { checkModule, ModulePlayer } from "./module/player.ts";
import type { Fault, Player } from "./player.ts";
import { checkServer, serverPlayer, withoutCredentials } from "./server.ts";

/** Plain data, since each thread makes its own `Player` of it. */
export interface Entrant {
  readonly kind: "bot" | "module" | "server";
  /** As it was typed. */
  readonly source: string;
  readonly name: string;
  /** It fits in a replay. */
  readonly shortName: string;
  /** Why a module does not load, so that no thread waits to find it out again. */
  readonly loadFault?: Fault;
}

const SCHEME = /^https?:\/\//i;
/** Short names are sent to every server, so they leave out a password and a query. */
const AROUND_HOST_AND_PATH = /^\w+:\/\/([^/]*@)?|\/?([?#].*)?$/g;
/** It would use up a short name, and leave out the port and the path that tell servers apart. */
const THIS_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(?=:\d)/i;

function kindOf(source: string): Entrant["kind"] {
  if (STRENGTHS.includes(source as Strength)) return "bot";
  return SCHEME.test(source) ? "server" : "module";
}

export function readEntrants(sources: readonly string[]): Entrant[] {
  const shortNames: string[] = [];
  return sources.map((source, index) => {
    if (source === "") throw new OuroError("a player's name is empty");
    const kind = kindOf(source);
    const count = sources.slice(0, index + 1).filter((other) => other === source).length;
    const ending = count > 1 ? ` #${count}` : "";
    const stem = kind === "server" ? source.replace(AROUND_HOST_AND_PATH, "").replace(THIS_HOST, "") : basename(source);
    const short = cutText(stem, LIMITS.room.playerNameLength - ending.length) + ending;
    shortNames.push(distinctName(short, shortNames));
    return { kind, source, name: oneLine(withoutCredentials(source)) + ending, shortName: shortNames[index] };
  });
}

/** Throws for a mistake that would spoil every game. */
export async function checkEntrant(entrant: Entrant, moveMs: number): Promise<Entrant> {
  const { kind, source } = entrant;
  if (kind === "server") await checkServer(source, moveMs);
  if (kind !== "module") return entrant;
  await checkReadable(
    source,
    `there is no such file; a player is a module, an http:// URL, ${alternatives(STRENGTHS)}`,
  );
  return { ...entrant, loadFault: await checkModule(source) };
}

function botPlayer(strength: Strength): Player {
  let bots: Bots;
  let own: number;
  return {
    start({ game, snake, seed }): undefined {
      const strengths = game.snakes.map((_, index) => (index === snake ? strength : undefined));
      bots = createBots(game, strengths, { seed });
      own = snake;
    },
    move: () => bots.moves()[own],
    end: () => void bots.dispose(),
    close: () => undefined,
  };
}

export function createPlayer({ kind, source, loadFault }: Entrant, moveMs: number): Player {
  if (kind === "bot") return botPlayer(source as Strength);
  if (kind === "server") return serverPlayer(source, moveMs);
  return new ModulePlayer(resolve(source), moveMs, loadFault);
}

// The player that is a Battlesnake server: what it is told, and what its answers mean.

import { randomUUID } from "node:crypto";
import { type Battlesnake, type BattlesnakeRequest, toBattlesnake } from "../../web/engine/battlesnake/index.ts";
import { describe, OuroError } from "../../web/engine/error.ts";
import { DIRECTIONS, type Direction } from "../../web/engine/snake/names.ts";
import type { SnakeGame } from "../../web/engine/snake/types.ts";
import type { Answer, Fault, Player, Seat } from "./player.ts";
import { ANSWER_LIMITS, type Reply, ServerClient, ServerError } from "./server-client.ts";

/** A server's first answer is often its slowest. */
const LEAST_CHECK_MS = 2000;

type Customizations = Battlesnake["customizations"];

/** What every server in a game is told about one of them. */
interface Profile {
  customizations?: Customizations;
  latency: string;
  shout: string;
}

/** What the servers in one game share. */
interface Shared {
  readonly number: number;
  /** Random, so that it is new in every run and tells nothing of the seed. */
  readonly id: string;
  readonly profiles: Map<number, Profile>;
  readonly greetings: Promise<unknown>[];
}

const sharedByGame = new WeakMap<SnakeGame, Shared>();

function sharedBy({ game, number }: Seat): Shared {
  let shared = sharedByGame.get(game);
  if (shared?.number !== number) {
    shared = { number, id: randomUUID(), profiles: new Map(), greetings: [] };
    sharedByGame.set(game, shared);
  }
  return shared;
}

function badAnswer({ to }: Reply, what: string): ServerError {
  return new ServerError("answer", `answered ${to} with ${what}`);
}

/** The named strings of a JSON object. As in Battlesnake's engine, a name's case is ignored and a missing one is "". */
function readFields(reply: Reply, ...names: string[]): string[] {
  const { status, text } = reply;
  if (status !== 200) throw badAnswer(reply, `status ${status}${text && `: ${describe(text)}`}`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw badAnswer(reply, `${describe(text)}, which is not JSON`);
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw badAnswer(reply, `${describe(json)}, which is not a JSON object`);
  }
  const fields = new Map(Object.entries(json).map(([name, value]) => [name.toLowerCase(), value]));
  return names.map((name) => {
    const value: unknown = fields.get(name) ?? "";
    if (typeof value !== "string") throw badAnswer(reply, `${describe(value)} for "${name}", which must be a string`);
    return value;
  });
}

function readDetails(reply: Reply): Customizations {
  const [version, color, head, tail] = readFields(reply, "apiversion", "color", "head", "tail");
  if (version !== "1") throw badAnswer(reply, `${describe(version)} for "apiversion", which must be "1"`);
  return { color, head, tail };
}

function readMove(reply: Reply): { move: number; shout: string } {
  const [word, shout] = readFields(reply, "move", "shout");
  const move = DIRECTIONS.indexOf(word as Direction);
  if (move < 0) throw badAnswer(reply, `${describe(word)} for "move", which must be "up", "down", "left" or "right"`);
  return { move, shout: [...shout].slice(0, ANSWER_LIMITS.shoutLength).join("") };
}

function faultOf(error: unknown): Fault {
  if (!(error instanceof ServerError)) throw error;
  return { kind: error.kind, message: error.message };
}

class ServerPlayer implements Player {
  readonly #client: ServerClient;
  readonly #moveMs: number;
  #seat!: Seat;
  #profile!: Profile;

  constructor(url: string, moveMs: number) {
    this.#client = new ServerClient(url);
    this.#moveMs = moveMs;
  }

  async start(seat: Seat): Promise<Fault | undefined> {
    this.#seat = seat;
    this.#profile = { latency: "0", shout: "" };
    const { profiles, greetings } = sharedBy(seat);
    profiles.set(seat.snake, this.#profile);
    const greeting = this.#greet();
    greetings.push(greeting);
    const fault = await greeting;
    // By now every seat has joined, and /start shows the looks of all.
    await Promise.all(greetings);
    return (await this.#tell("start")) ?? fault;
  }

  async move(): Promise<Answer> {
    const profile = this.#profile;
    // Made before anything is awaited, so that it holds nobody's answer to this turn.
    const request = this.#request();
    const asked = performance.now();
    const answer = await this.#client.post("move", request, this.#moveMs).then(readMove).catch(faultOf);
    const isLate = "kind" in answer && answer.kind === "timeout";
    profile.latency = String(isLate ? this.#moveMs : Math.floor(performance.now() - asked));
    profile.shout = "kind" in answer ? "" : answer.shout;
    return "kind" in answer ? answer : answer.move;
  }

  end(): Promise<Fault | undefined> {
    return this.#tell("end");
  }

  close(): undefined {
    this.#client.close();
  }

  async #greet(): Promise<Fault | undefined> {
    try {
      this.#profile.customizations = readDetails(await this.#client.get(this.#moveMs));
    } catch (error) {
      return faultOf(error);
    }
  }

  /** An answer must come, but what it says is ignored. */
  async #tell(path: "start" | "end"): Promise<Fault | undefined> {
    const fault = await this.#client.post(path, this.#request(), this.#moveMs).then(() => undefined, faultOf);
    return fault?.kind === "answer" ? undefined : fault;
  }

  #request(): BattlesnakeRequest {
    const { game, snake, names } = this.#seat;
    const { id, profiles } = sharedBy(this.#seat);
    const request = toBattlesnake(game, snake);
    Object.assign(request.game, { id, timeout: this.#moveMs });
    const living = names.map((_, index) => index).filter((index) => game.snakes[index].alive);
    const introduce = (shown: Battlesnake, index: number): Battlesnake =>
      Object.assign(shown, { name: names[index] }, profiles.get(index));
    for (const [place, shown] of request.board.snakes.entries()) introduce(shown, living[place]);
    introduce(request.you, snake);
    return request;
  }
}

export function serverPlayer(url: string, moveMs: number): Player {
  return new ServerPlayer(url, moveMs);
}

/** For reports and errors, which may be shared. */
export function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}

/** Throws unless a Battlesnake server answers at `url`. */
export async function checkServer(url: string, moveMs: number): Promise<void> {
  const client = new ServerClient(url);
  try {
    readDetails(await client.get(Math.max(moveMs, LEAST_CHECK_MS)));
  } catch (error) {
    throw new OuroError(`the Battlesnake server at ${withoutCredentials(url)} ${faultOf(error).message}`);
  } finally {
    client.close();
  }
}

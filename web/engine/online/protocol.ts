// Every message between a page and a server, each a JSON text. Times are milliseconds on the server's own clock.
// docs/protocol.md describes them for other clients, and a test holds it to these tables.

import * as v from "valibot";
import { fields, flag, listOf, oneOf, parseOptions, whole } from "../checks.ts";
import { mustBe, OuroError } from "../error.ts";
import type { SnakeOptions } from "../index.ts";
import { LIMITS } from "../limits.ts";
import { DIRECTIONS } from "../snake/names.ts";
import { rulesSchema } from "./rules.ts";

/** It goes up with any change to these messages or to Snake's rules. */
export const PROTOCOL = 3;

/** How many snakes a player may choose from. The server itself hands out only as many as a room has seats. */
export const COLOURS = 12;

/** After these the server closes the socket. */
export const FATAL_REFUSALS = [
  "version",
  "message",
  "rate",
  "room-name",
  "rooms-full",
  "room-full",
  "server-full",
  "too-slow",
  "replaced",
] as const;
/** After these the client stays, and nothing has changed. */
export const MILD_REFUSALS = [
  "name",
  "colour",
  "not-host",
  "in-round",
  "seats-full",
  "level",
  "turn",
  "no-replay",
] as const;

export type Refusal = (typeof FATAL_REFUSALS | typeof MILD_REFUSALS)[number];

const count = whole(0, Number.MAX_SAFE_INTEGER);
const time = v.custom<number>(Number.isFinite, "a time");
const words = v.string("text");
const digits = v.pipe(words, v.regex(/^[0-4]*$/, "the digits of moves"));
const colour = whole(0, COLOURS - 1);
/** `createSnake` checks the rest. */
const options = v.custom<SnakeOptions>((value) => typeof value === "object" && value !== null, "a game's options");

export const FROM_CLIENT = {
  /** The first message. A `token` from an earlier welcome takes that seat back, and a `spare` does so if it is empty. */
  hello: {
    protocol: count,
    name: v.optional(words),
    token: v.optional(words),
    spare: v.optional(words),
    watch: v.optional(flag),
    /** A wish, which is met if the colour is free. */
    colour: v.optional(colour),
    /** From one who was in this room before, so that a server that has lost the room can give it back to its host. */
    wasHost: v.optional(flag),
  },
  name: { name: words },
  colour: { colour },
  /** From a seat to the spectators, or back. */
  watch: { watch: flag },
  ready: { ready: flag },
  /** The player is looking elsewhere. A bot steers meanwhile, and soon nobody waits for them. */
  away: { away: flag },
  rules: { rules: rulesSchema },
  /** The host waits no longer: players who are not ready become spectators. */
  start: {},
  /** For the move that takes the game to `tick`. A turn that comes late is played in the next tick that is free. */
  turn: { round: count, tick: count, direction: oneOf(DIRECTIONS) },
  ping: { sent: time },
  /** Asks for `round` again, after a hash that differed. */
  resync: {},
  replay: { round: count },
} as const;

const member = fields({
  /** From 1, in the order of joining. */
  id: count,
  name: words,
  /** No two players share one. A spectator's is the one that they would like. */
  colour,
  /** Players come first in the list, and a player's place in it is their snake in the next round. */
  playing: flag,
  ready: flag,
  /** One who has `left` is listed only until their round ends. */
  presence: oneOf(["here", "away", "dropped", "left"]),
  wins: count,
});

/** A snake in a round: a member's, or else a bot's, which are numbered from 0. */
const entrant = fields({ member: v.optional(count), bot: v.optional(count), name: words, colour });
const entrants = listOf(entrant, 1, LIMITS.room.snakes);

/** Without a `winner` it was a draw, or else a bot won it as a `standIn` for a player, and it counts for nobody. */
const result = fields({ round: count, number: count, winner: v.optional(entrant), standIn: v.optional(flag) });

export const FROM_SERVER = {
  /**
   * `instance` differs when the room has been made anew, as after a restart. `addresses` are where others can reach the
   * server, and only a page that came by loopback is told them.
   */
  welcome: { protocol: count, you: count, token: words, instance: words, addresses: v.array(words, "a list") },
  refused: { why: oneOf([...FATAL_REFUSALS, ...MILD_REFUSALS]), message: words },
  /** On joining, before `room`, and at each change. */
  rules: { rules: rulesSchema },
  /** On joining, and at each change. */
  room: {
    host: count,
    members: listOf(member, 0, LIMITS.room.snakes + LIMITS.room.spectators),
    /** One for each bot that the next round would have. */
    bots: listOf(fields({ colour, wins: count }), 0, LIMITS.room.snakes),
    inRound: flag,
    /** The match is won, and the next round begins a rematch. */
    decided: flag,
    /** The match's latest rounds, oldest first. */
    results: listOf(result, 0, LIMITS.room.keptRounds),
  },
  /**
   * A round from its start: as it begins, on joining it, and after `resync`. A room never uses a `round` twice, and
   * `number` counts within the match. `moves` are those of all ticks so far, and `next` is when the next is due.
   */
  round: { round: count, number: count, options, entrants, moves: digits, next: time },
  /**
   * The moves that took the game to `tick`. `hash` comes now and then, and with the last tick. `planned` are the bots'
   * moves for the next, so that a page need not guess them.
   */
  tick: { tick: count, moves: digits, next: time, hash: v.optional(words), planned: v.optional(digits) },
  /** Another player's turn as soon as it is queued, for the same reason. */
  turned: { snake: whole(0, LIMITS.room.snakes - 1), tick: count, direction: oneOf(DIRECTIONS) },
  pong: { sent: time, received: time },
  replay: { round: count, replay: words, entrants },
} as const;

type Table = Readonly<Record<string, v.ObjectEntries>>;
type MessageOf<Kinds extends Table> = {
  [Type in keyof Kinds]: { type: Type } & v.InferOutput<v.StrictObjectSchema<Kinds[Type], undefined>>;
}[keyof Kinds];

export type ClientMessage = MessageOf<typeof FROM_CLIENT>;
export type ServerMessage = MessageOf<typeof FROM_SERVER>;
export type FromClient<Type extends ClientMessage["type"]> = Extract<ClientMessage, { type: Type }>;
export type FromServer<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;
export type Member = v.InferOutput<typeof member>;
export type Entrant = v.InferOutput<typeof entrant>;
export type Result = v.InferOutput<typeof result>;

/** Whether a match has had a round and has no winner yet. */
export function isUnderWay({ results, decided }: Pick<FromServer<"room">, "results" | "decided">): boolean {
  return results.length > 0 && !decided;
}

/** The other end speaks another protocol, so nothing else in its message can be judged. */
export class VersionError extends OuroError {}

function parseJson(text: string): { readonly type?: unknown; readonly protocol?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw mustBe("a message", "JSON", text);
  }
}

function readerOf<Kinds extends Table>(kinds: Kinds): (text: string) => MessageOf<Kinds> {
  const schemas = new Map<unknown, v.GenericSchema>(
    Object.entries(kinds).map(([type, entries]) => [type, fields({ type: words, ...entries })]),
  );
  return (text) => {
    const message = parseJson(text);
    if (typeof message.protocol === "number" && message.protocol !== PROTOCOL) {
      throw new VersionError(`the protocol here is version ${PROTOCOL}, not ${message.protocol}`);
    }
    const schema = schemas.get(message.type);
    if (!schema) throw mustBe("type", `one of ${Object.keys(kinds).join(", ")}`, message.type);
    return parseOptions(schema, message) as MessageOf<Kinds>;
  };
}

/** Each throws an `OuroError` that names the fault. */
export const readClientMessage = readerOf(FROM_CLIENT);
export const readServerMessage = readerOf(FROM_SERVER);

// A server with rooms in the test's own process, and plain socket clients for it.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, createConnection } from "node:net";
import { expect, onTestFinished } from "vitest";
import { type ClientOptions, WebSocket } from "ws";
import type { Settings } from "../../cli/online/limits.ts";
import { attachRooms } from "../../cli/online/server.ts";
import { createSnake } from "../../web/engine/index.ts";
import { pathOfRoom } from "../../web/engine/online/names.ts";
import {
  type ClientMessage,
  type FromClient,
  type FromServer,
  PROTOCOL,
  readServerMessage,
  type ServerMessage,
} from "../../web/engine/online/protocol.ts";
import { readMoves } from "../../web/engine/online/rules.ts";

import { useServerClock } from "./server-clock.ts";

/** Only catches a hang. */
const TIMEOUT_MS = 45_000;

type Hello = Omit<FromClient<"hello">, "type" | "protocol">;

export class SocketClient {
  readonly socket: WebSocket;
  /** All that came, each checked against the schema. */
  readonly log: ServerMessage[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  id = 0;
  token = "";
  readonly #taken = new Set<ServerMessage>();
  #pings = 0;

  constructor(url: URL | string, options?: ClientOptions) {
    this.socket = new WebSocket(url, options);
    this.socket.on("message", (data) => this.log.push(readServerMessage(String(data))));
    this.socket.on("error", () => {});
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    onTestFinished(() => this.drop());
  }

  send(message: ClientMessage) {
    this.socket.send(JSON.stringify(message));
  }

  all<Type extends ServerMessage["type"]>(type: Type) {
    return this.log.filter((message): message is FromServer<Type> => message.type === type);
  }

  async #until<Found>(what: string, find: () => Found | undefined) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    for (;;) {
      const found = find();
      if (found) return found;
      await once(this.socket, "message", { signal }).catch(() => {
        throw new Error(`no ${what} came; the last were ${JSON.stringify(this.log.slice(-3))}`);
      });
    }
  }

  /** The first such message that no earlier call has taken. */
  async next<Type extends ServerMessage["type"]>(type: Type, fits = (_: FromServer<Type>): unknown => true) {
    const find = () => this.all(type).find((message) => !this.#taken.has(message) && fits(message));
    const message = await this.#until(type, find);
    this.#taken.add(message);
    return message;
  }

  /** The latest `room`, once it fits. */
  room(fits = (_: FromServer<"room">): unknown => true) {
    return this.#until("such room", () => this.all("room").slice(-1).find(fits));
  }

  /** Resolves when the server has heard all that was sent. */
  async sync() {
    const sent = -++this.#pings;
    this.send({ type: "ping", sent });
    return this.next("pong", (pong) => pong.sent === sent);
  }

  async hello(hello: Hello = {}) {
    this.send({ type: "hello", protocol: PROTOCOL, ...hello });
    ({ you: this.id, token: this.token } = await this.next("welcome"));
    await this.room();
    return this;
  }

  /** The game as the latest `round` and the ticks since then have it. It checks every hash. */
  game() {
    const round = this.all("round").at(-1) as FromServer<"round">;
    const game = createSnake(round.options);
    game.run(readMoves(round.moves));
    for (const message of this.log.slice(this.log.indexOf(round))) {
      if (message.type !== "tick") continue;
      game.run(readMoves(message.moves));
      expect([game.tick, game.hash()]).toEqual([message.tick, message.hash ?? game.hash()]);
    }
    return game;
  }

  leave() {
    this.socket.close(1000);
    return this.closed;
  }

  drop() {
    this.socket.terminate();
  }
}

export async function connect(site: URL, room: string, options?: ClientOptions) {
  const client = new SocketClient(new URL(pathOfRoom(room), site), options);
  await once(client.socket, "open");
  return client;
}

/** A bare TCP socket. `closed` resolves to all that came. */
export async function openSocket({ hostname, port }: URL, request = "") {
  const socket = createConnection(Number(port), hostname).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  let received = "";
  socket.on("data", (data) => {
    received += data;
  });
  const closed = new Promise<string>((resolve) => socket.on("close", () => resolve(received)));
  await once(socket, "connect");
  socket.write(request);
  return { socket, closed };
}

/** Everyone says ready. Resolves to the round, once all have it. */
export async function startRound(...players: SocketClient[]) {
  const before = players[0].all("round").at(-1)?.round ?? 0;
  for (const player of players) player.send({ type: "ready", ready: true });
  const [round] = await Promise.all(players.map((player) => player.next("round", ({ round }) => round > before)));
  return round;
}

/** Resolves to the room as the round left it. */
export async function playRound(...players: SocketClient[]) {
  const { round } = await startRound(...players);
  const ends = players.map((player) => player.room(({ results }) => results.at(-1)?.round === round));
  return (await Promise.all(ends))[0];
}

/** On loopback and on a fake clock, until the test ends. An exception in the server fails the test. */
export async function startRooms(
  settings: Partial<Settings> = {},
  server: Server = createServer((_, response) => response.writeHead(404).end()),
  port = 0,
) {
  const clock = useServerClock();
  const faults: unknown[] = [];
  // What a test sees must not depend on how busy its machine is.
  const unhurried = { strainedFromMs: Infinity, workBurstMs: Infinity, workHeldMs: 0 };
  const rooms = attachRooms(server, { onFault: (error) => faults.push(error), ...unhurried, ...settings });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  async function stop() {
    clock.release();
    server.close();
    await rooms.close();
    server.closeAllConnections();
  }
  onTestFinished(async () => {
    await stop();
    expect(faults).toEqual([]);
  });
  const join = async (hello?: Hello, room = "den") => (await connect(url, room)).hello(hello);
  async function joinAll(count: number, hello?: Hello, room?: string) {
    const clients: SocketClient[] = [];
    while (clients.length < count) clients.push(await join(hello, room));
    return clients;
  }
  return { url, server, clock, health: rooms.health, stop, join, joinAll };
}

// Adds rooms and their health check to an HTTP server, and leaves it all its other requests.

import { type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex, Writable } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { describe } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { HEALTH_PATH, ORIGIN_QUERY } from "../../web/engine/online/names.ts";
import { type FromClient, isUnderWay, PROTOCOL, type Refusal } from "../../web/engine/online/protocol.ts";
import { pathOf, queryOf, refuse, urlsOf } from "../http.ts";
import { Client, CloseCode, ExplainingSocket } from "./client.ts";
import { joinRoom } from "./handler.ts";
import { HttpGuard } from "./http-guard.ts";
import { SERVER_LIMITS, type Settings } from "./limits.ts";
import {
  asksForRoom,
  cameByLoopback,
  isAllowedOrigin,
  isPrivate,
  namesLoopback,
  networkOf,
  roomOf,
  visitorOf,
} from "./request.ts";
import { Room } from "./room.ts";
import { Overload, Scheduler } from "./scheduler.ts";

const ROOM_NAME = `a room's name is 1 to ${LIMITS.room.nameLength} lower-case letters, digits, "-" and "_"`;

interface Arrival {
  /** None, if the URL held no proper name. */
  readonly room: string | undefined;
  readonly from: string;
  /** For the welcome. */
  readonly addresses: string[];
}

interface Health {
  readonly protocol: number;
  readonly rooms: number;
  readonly connections: number;
}

/** All the rooms of a server, and the sockets on their way into them. */
class Rooms {
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #overload: Overload;
  readonly #rooms = new Map<string, Room>();
  readonly #clients = new Set<Client>();
  readonly #perAddress = new Map<string, number>();

  constructor(settings: Settings, scheduler: Scheduler) {
    this.#scheduler = scheduler;
    this.#settings = settings;
    this.#overload = new Overload(settings.strainedFromMs);
  }

  get health(): Health {
    return { protocol: PROTOCOL, rooms: this.#rooms.size, connections: this.#clients.size };
  }

  /** Says whether the socket was taken. If not, it is told why and closed. */
  receive(socket: WebSocket, stream: Writable, { room, from, addresses }: Arrival): boolean {
    const { connections, connectionsPerAddress, mayBeProxy } = this.#settings;
    const client = new Client(socket, stream, networkOf(from), this.#settings, this.#scheduler);
    if (room === undefined) client.refuse("room-name", ROOM_NAME);
    else if (this.#clients.size >= connections) {
      this.#refuse(client, "server-full", `this server takes at most ${connections} connections`);
    } else if ((this.#perAddress.get(client.address) ?? 0) >= connectionsPerAddress && !mayBeProxy(from)) {
      const message = `one address may have at most ${connectionsPerAddress} connections`;
      this.#refuse(client, "server-full", message, `; if ${from} is your proxy, name it with --proxy`);
    } else {
      this.#keep(client, socket);
      this.#awaitHello(client, room, addresses);
    }
    return this.#clients.has(client);
  }

  #refuse(client: Client, why: Refusal, message: string, advice = ""): void {
    client.refuse(why, message);
    this.#settings.onWarning?.(`refused a player: ${message}${advice}`);
  }

  #keep(client: Client, socket: WebSocket): void {
    this.#clients.add(client);
    this.#count(client.address, 1);
    socket.once("close", () => {
      this.#clients.delete(client);
      this.#count(client.address, -1);
    });
  }

  #awaitHello(client: Client, room: string, addresses: string[]): void {
    const { helloMs } = this.#settings;
    const deadline = setTimeout(() => client.refuse("message", `hello must come within ${helloMs} ms`), helloMs);
    client.listener = {
      onMessage: (message): void => {
        clearTimeout(deadline);
        if (message.type === "hello") this.#admit(client, room, message, addresses);
        else client.refuse("message", `the first message must be hello, not ${message.type}`);
      },
      onClose: (): void => clearTimeout(deadline),
    };
  }

  #count(address: string, change: number): void {
    const count = (this.#perAddress.get(address) ?? 0) + change;
    if (count > 0) this.#perAddress.set(address, count);
    else this.#perAddress.delete(address);
  }

  #admit(client: Client, name: string, hello: FromClient<"hello">, addresses: string[]): void {
    const room = this.#rooms.get(name) ?? this.#open(name, client.address);
    if (room) joinRoom(room, client, hello, addresses);
    else this.#refuse(client, "rooms-full", `this server holds at most ${this.#settings.rooms} rooms`);
  }

  #open(name: string, address: string): Room | undefined {
    const isFull = (): boolean => this.#rooms.size >= this.#settings.rooms;
    // Seats that are only being kept must not shut out people who are there.
    if (isFull()) {
      const empty = [...this.#rooms.values()].filter(({ roster }) => roster.isEmpty);
      (empty.find(({ match }) => !isUnderWay(match)) ?? empty[0])?.close(CloseCode.goingAway);
    }
    if (isFull()) return undefined;
    const room = new Room(address, this.#settings, this.#scheduler, this.#overload, () => this.#rooms.delete(name));
    this.#rooms.set(name, room);
    return room;
  }

  close(): void {
    for (const room of this.#rooms.values()) room.close(CloseCode.goingAway);
    for (const client of this.#clients) client.close(CloseCode.goingAway);
  }
}

interface AttachedRooms {
  health(): Health;
  /** Tells every client that the server is going away, and resolves when their sockets have closed. */
  close(): Promise<void>;
}

const DEFAULTS: Settings = { ...SERVER_LIMITS, mayBeProxy: isPrivate, origins: [], onFault: console.error };
const FOREIGN_PAGE = "Only this server's own page may open its rooms. Its log says what to change.";

/** The URLs at which other machines can reach the server. */
export function sharedUrlsOf(server: Server): string[] {
  const address = server.address();
  return address && typeof address === "object" ? urlsOf(address).filter((url) => !namesLoopback(url)) : [];
}

/** Node makes no response for a request with `Upgrade`, and reads no further request after it. */
function lastResponseTo(request: IncomingMessage): ServerResponse {
  const { socket } = request;
  const response = new ServerResponse(request).setHeader("Connection", "close");
  response.assignSocket(socket.on("error", () => socket.destroy()));
  return response.on("finish", () => socket.destroySoon());
}

export function attachRooms(server: Server, overrides: Partial<Settings> = {}): AttachedRooms {
  const settings = { ...DEFAULTS, ...overrides };
  const scheduler = new Scheduler(settings);
  const guard = new HttpGuard(settings, scheduler);
  const rooms = new Rooms(settings, scheduler);
  const others = server.listeners("request");
  const sockets = new WebSocketServer({
    noServer: true,
    perMessageDeflate: false,
    maxPayload: LIMITS.room.messageBytes,
    maxFragments: LIMITS.room.messageFrames,
    WebSocket: ExplainingSocket,
  });

  function answerHealth(request: IncomingMessage, response: ServerResponse): void {
    response.setHeader("Cache-Control", "no-store");
    // A browser does not tell a page why its socket was refused, so the page asks here.
    const origin = queryOf(request).get(ORIGIN_QUERY) ?? undefined;
    response.writeHead(200, { "Content-Type": "application/json" });
    const welcome = origin && isAllowedOrigin(origin, request.headers.host, settings.origins);
    response.end(JSON.stringify({ ...rooms.health, welcome }));
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    scheduler.catchUp();
    if (!guard.expect(request.socket, response)) return;
    if (asksForRoom(request) && request.headers["sec-websocket-key"]) {
      settings.onWarning?.(
        "a request for a room came without its upgrade: a proxy must pass on Upgrade and Connection",
      );
    }
    try {
      if (pathOf(request) === `/${HEALTH_PATH}` && (request.method === "GET" || request.method === "HEAD")) {
        answerHealth(request, response);
      } else for (const other of others) other.call(server, request, response);
    } catch (error) {
      settings.onWarning?.(`a request failed: ${error}`);
      if (response.headersSent) response.destroy();
      else refuse(response, 500);
    }
  }

  function openSocket(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { origin, host } = request.headers;
    // Only browsers send an Origin.
    if (origin !== undefined && !isAllowedOrigin(origin, host, settings.origins)) {
      settings.onWarning?.(
        `refused a page whose Origin is ${describe(origin)}, since the Host is ${describe(host)}: ` +
          "if the page is yours, name it with --origin, or have your proxy pass Host on",
      );
      refuse(lastResponseTo(request), 403, FOREIGN_PAGE);
      return;
    }
    const addresses = cameByLoopback(request) ? sharedUrlsOf(server) : [];
    const arrival = { room: roomOf(request), from: visitorOf(request, settings.mayBeProxy), addresses };
    sockets.handleUpgrade(request, socket, head, (opened) => {
      if (rooms.receive(opened, socket, arrival)) guard.release(socket);
    });
  }

  server.removeAllListeners("request").on("request", answer);
  server.on("upgrade", (request, socket, head) => {
    try {
      if (socket.destroyed || guard.isAnswering(socket)) socket.destroy();
      else if (asksForRoom(request) && request.headers.upgrade?.toLowerCase() === "websocket") {
        openSocket(request, socket, head);
      } else if (!settings.isGuest) answer(request, lastResponseTo(request));
    } catch (error) {
      settings.onFault(error);
      socket.destroy();
    }
  });
  if (!settings.isGuest) {
    server.on("connection", (socket: Socket) => guard.admit(socket, rooms.health.connections));
    // The server goes on listening after these. An error before that is for whoever called `listen`.
    server.on("error", (error) => server.listening && settings.onWarning?.(`a connection failed: ${error.message}`));
  }
  return {
    health: () => rooms.health,
    close: () =>
      new Promise((resolve) => {
        sockets.close(() => resolve());
        rooms.close();
      }),
  };
}

// Adds rooms and their health check to an HTTP server, guards its sockets, and leaves it all its other requests.

import { type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { describe } from "../../web/engine/error.ts";
import { LONGEST_MESSAGE_BYTES } from "../../web/engine/online/limits.ts";
import { HEALTH_PATH, ORIGIN_QUERY } from "../../web/engine/online/names.ts";
import { urlsOf } from "./address.ts";
import { Gate } from "./gate.ts";
import { LIMITS, type Settings } from "./limits.ts";
import {
  asksForRoom,
  cameByLoopback,
  isPrivate,
  isWelcome,
  namesLoopback,
  pathOf,
  queryOf,
  roomOf,
  visitorOf,
} from "./request.ts";
import { type Health, Rooms } from "./rooms.ts";
import { Scheduler } from "./scheduler.ts";
import { refuse } from "./site.ts";
import { ExplainingSocket, MOST_FRAGMENTS } from "./socket.ts";

export interface AttachedRooms {
  health(): Health;
  /** Tells every client that the server is going away, and resolves when their sockets have closed. */
  close(): Promise<void>;
}

const DEFAULTS: Settings = { ...LIMITS, mayBeProxy: isPrivate, origins: [], onFault: console.error };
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
  const gate = new Gate(settings, scheduler);
  const rooms = new Rooms(settings, scheduler);
  const others = server.listeners("request");
  const sockets = new WebSocketServer({
    noServer: true,
    perMessageDeflate: false,
    maxPayload: LONGEST_MESSAGE_BYTES,
    maxFragments: MOST_FRAGMENTS,
    WebSocket: ExplainingSocket,
  });

  function answerHealth(request: IncomingMessage, response: ServerResponse): void {
    response.setHeader("Cache-Control", "no-store");
    // A browser does not tell a page why its socket was refused, so the page asks here.
    const origin = queryOf(request).get(ORIGIN_QUERY) ?? undefined;
    response.writeHead(200, { "Content-Type": "application/json" });
    response.end(JSON.stringify({ ...rooms.health, welcome: origin && isWelcome(origin, request, settings.origins) }));
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    scheduler.catchUp();
    if (!gate.expect(request.socket, response)) return;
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
    if (origin !== undefined && !isWelcome(origin, request, settings.origins)) {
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
      if (rooms.receive(opened, socket, arrival)) gate.release(socket);
    });
  }

  server.removeAllListeners("request").on("request", answer);
  server.on("upgrade", (request, socket, head) => {
    try {
      if (socket.destroyed || gate.isAnswering(socket)) socket.destroy();
      else if (asksForRoom(request) && request.headers.upgrade?.toLowerCase() === "websocket") {
        openSocket(request, socket, head);
      } else if (!settings.isGuest) answer(request, lastResponseTo(request));
    } catch (error) {
      settings.onFault(error);
      socket.destroy();
    }
  });
  if (!settings.isGuest) {
    server.on("connection", (socket: Socket) => gate.admit(socket, rooms.health.connections));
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

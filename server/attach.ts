// Adds rooms and their health check to an HTTP server, and leaves it all its other requests.

import { type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { LONGEST_MESSAGE_BYTES } from "../online/limits.ts";
import { HEALTH_PATH } from "../online/names.ts";
import { urlsOf } from "./address.ts";
import { LIMITS, type Settings } from "./limits.ts";
import { asksForRoom, cameByLoopback, isFromOwnPage, isPrivate, namesLoopback, pathOf, roomOf } from "./request.ts";
import { type Health, Rooms } from "./rooms.ts";
import { ExplainingSocket } from "./socket.ts";

export interface AttachedRooms {
  health(): Health;
  /** Tells every client that the server is going away, and resolves when their sockets have closed. */
  close(): Promise<void>;
}

const DEFAULTS: Settings = { ...LIMITS, mayBeProxy: isPrivate, onFault: console.error };

function refuseUpgrade(socket: Duplex, status: number, reason: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: text/plain;charset=utf-8",
    `Content-Length: ${reason.length + 1}`,
  ];
  socket.on("error", () => socket.destroy());
  socket.end(`${head.join("\r\n")}\r\n\r\n${reason}\n`, () => socket.destroy());
}

function serveHealth(server: Server, rooms: Rooms): void {
  const others = server.listeners("request");
  server.removeAllListeners("request").on("request", (request: IncomingMessage, response: ServerResponse) => {
    if (pathOf(request) === `/${HEALTH_PATH}` && (request.method === "GET" || request.method === "HEAD")) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify(rooms.health));
    } else for (const other of others) other.call(server, request, response);
  });
}

/** The URLs at which other machines can reach the server. */
export function sharedUrlsOf(server: Server): string[] {
  const address = server.address();
  return address && typeof address === "object" ? urlsOf(address).filter((url) => !namesLoopback(url)) : [];
}

export function attachRooms(server: Server, overrides: Partial<Settings> = {}): AttachedRooms {
  const settings = { ...DEFAULTS, ...overrides };
  const rooms = new Rooms(settings);
  const sockets = new WebSocketServer({
    noServer: true,
    perMessageDeflate: false,
    maxPayload: LONGEST_MESSAGE_BYTES,
    WebSocket: ExplainingSocket,
  });

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!asksForRoom(request)) {
      if (server.listenerCount("upgrade") === 1) refuseUpgrade(socket, 404, "Rooms are at /rooms/NAME.");
    } else if (!isFromOwnPage(request)) {
      refuseUpgrade(socket, 403, "Only this server's own page may open its rooms. A proxy must pass Host on.");
    } else {
      const addresses = cameByLoopback(request) ? sharedUrlsOf(server) : [];
      const arrival = { room: roomOf(request), from: request.socket.remoteAddress ?? "", addresses };
      sockets.handleUpgrade(request, socket, head, (opened) => rooms.receive(opened, socket, arrival));
    }
  }

  serveHealth(server, rooms);
  server.on("upgrade", (request, socket, head) => {
    try {
      upgrade(request, socket, head);
    } catch (error) {
      settings.onFault(error);
      socket.destroy();
    }
  });
  return {
    health: () => rooms.health,
    close: () =>
      new Promise((resolve) => {
        sockets.close(() => resolve());
        rooms.close();
      }),
  };
}

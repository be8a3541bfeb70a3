// All the rooms of a server, and the sockets on their way into them.

import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { LONGEST_ROOM_NAME } from "../../web/engine/online/limits.ts";
import { type FromClient, PROTOCOL, type Refusal } from "../../web/engine/online/protocol.ts";
import { Client } from "./client.ts";
import type { Settings } from "./limits.ts";
import { networkOf } from "./request.ts";
import { Room } from "./room.ts";
import type { Scheduler } from "./scheduler.ts";
import { CloseCode } from "./socket.ts";
import { Strain } from "./strain.ts";
import { enter } from "./visit.ts";

const ROOM_NAME = `a room's name is 1 to ${LONGEST_ROOM_NAME} lower-case letters, digits, "-" and "_"`;

export interface Arrival {
  /** None, if the URL held no proper name. */
  readonly room: string | undefined;
  readonly from: string;
  /** For the welcome. */
  readonly addresses: string[];
}

export interface Health {
  readonly protocol: number;
  readonly rooms: number;
  readonly connections: number;
}

export class Rooms {
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #strain: Strain;
  readonly #rooms = new Map<string, Room>();
  readonly #clients = new Set<Client>();
  readonly #perAddress = new Map<string, number>();

  constructor(settings: Settings, scheduler: Scheduler) {
    this.#scheduler = scheduler;
    this.#settings = settings;
    this.#strain = new Strain(settings.strainedFromMs);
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
      this.#turnAway(client, "server-full", `this server takes at most ${connections} connections`);
    } else if ((this.#perAddress.get(client.address) ?? 0) >= connectionsPerAddress && !mayBeProxy(from)) {
      const message = `one address may have at most ${connectionsPerAddress} connections`;
      this.#turnAway(client, "server-full", message, `; if ${from} is your proxy, name it with --proxy`);
    } else {
      this.#keep(client, socket);
      this.#awaitHello(client, room, addresses);
    }
    return this.#clients.has(client);
  }

  #turnAway(client: Client, why: Refusal, message: string, advice = ""): void {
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
      hear: (message): void => {
        clearTimeout(deadline);
        if (message.type === "hello") this.#admit(client, room, message, addresses);
        else client.refuse("message", `the first message must be hello, not ${message.type}`);
      },
      gone: (): void => clearTimeout(deadline),
    };
  }

  #count(address: string, change: number): void {
    const count = (this.#perAddress.get(address) ?? 0) + change;
    if (count > 0) this.#perAddress.set(address, count);
    else this.#perAddress.delete(address);
  }

  #admit(client: Client, name: string, hello: FromClient<"hello">, addresses: string[]): void {
    const room = this.#rooms.get(name) ?? this.#open(name, client.address);
    if (room) enter(room, client, hello, addresses);
    else this.#turnAway(client, "rooms-full", `this server holds at most ${this.#settings.rooms} rooms`);
  }

  #open(name: string, address: string): Room | undefined {
    const isFull = (): boolean => this.#rooms.size >= this.#settings.rooms;
    // Seats that are only being kept must not shut out people who are there.
    if (isFull()) [...this.#rooms.values()].find(({ roster }) => roster.isDeserted)?.close(CloseCode.goingAway);
    if (isFull()) return undefined;
    const room = new Room(address, this.#settings, this.#scheduler, this.#strain, () => this.#rooms.delete(name));
    this.#rooms.set(name, room);
    return room;
  }

  close(): void {
    for (const room of this.#rooms.values()) room.close(CloseCode.goingAway);
    for (const client of this.#clients) client.close(CloseCode.goingAway);
  }
}

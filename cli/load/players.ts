// The process of the players. Each has a socket, and the four of a room share one copy of its game.

import { WebSocket } from "ws";
import { createSnake, type SnakeGame } from "../../web/engine/index.ts";
import { pathOfRoom } from "../../web/engine/online/names.ts";
import { type ClientMessage, type FromServer, PROTOCOL, type ServerMessage } from "../../web/engine/online/protocol.ts";
import { readMoves } from "../../web/engine/online/rules.ts";
import { clockOrigin, LatenessCounter, PLAYERS_A_ROOM, type Played, type ServerInfo } from "./measurements.ts";
import { answerCalls, failRun } from "./process.ts";

const PING_MS = 1000;
/** The rooms open one after another, over this long. */
const OPENING_MS = 2000;
const RANDOM_TURN_CHANCE = 0.25;
/** Players avoid crashes for a random time up to this, so that rounds end within a run. */
const MOST_CAREFUL_TICKS = 150;

const lateness = new LatenessCounter();
const counts = { rounds: 0, turns: 0 };

function send(socket: WebSocket, message: ClientMessage): void {
  socket.send(JSON.stringify(message));
}

class SimulatedRoom {
  readonly #sockets: WebSocket[] = [];
  readonly #byMember = new Map<number | undefined, WebSocket>();
  /** What to add to this process's clock for the server's. */
  readonly #clockOffset: number;
  #round: FromServer<"round"> | undefined;
  #game: SnakeGame | undefined;
  #carefulTicks = 0;

  constructor(name: string, server: ServerInfo) {
    this.#clockOffset = clockOrigin() - server.clockOrigin;
    while (this.#sockets.length < PLAYERS_A_ROOM) this.#join(server.url + pathOfRoom(name));
  }

  #join(url: string): void {
    const socket = new WebSocket(url);
    const keepsGame = this.#sockets.push(socket) === 1;
    let due = 0;
    socket.on("open", () => send(socket, { type: "hello", protocol: PROTOCOL, name: "Player" }));
    socket.on("error", (error) => failRun(`a player's socket failed: ${error.message}`));
    socket.on("close", () => failRun("the server closed a player's socket"));
    socket.on("message", (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      if (message.type === "tick") lateness.add(performance.now() + this.#clockOffset - due);
      if ("next" in message) due = message.next;
      if (message.type === "refused") failRun(`the server refused a player: ${message.message}`);
      else if (message.type === "welcome") this.#onWelcome(socket, message.you);
      else if (keepsGame && message.type === "round") this.#begin(message);
      else if (keepsGame && message.type === "tick") this.#play(message);
    });
  }

  #onWelcome(socket: WebSocket, member: number): void {
    const ping = (): void => send(socket, { type: "ping", sent: performance.now() });
    setTimeout(() => setInterval(ping, PING_MS), Math.random() * PING_MS);
    if (this.#byMember.set(member, socket).size === PLAYERS_A_ROOM) this.#getReady();
  }

  #getReady(): void {
    for (const socket of this.#sockets) send(socket, { type: "ready", ready: true });
  }

  #begin(round: FromServer<"round">): void {
    this.#round = round;
    this.#game = createSnake(round.options);
    this.#carefulTicks = Math.random() * MOST_CAREFUL_TICKS;
  }

  #play({ moves, hash }: FromServer<"tick">): void {
    const game = this.#game as SnakeGame;
    game.run(readMoves(moves));
    if (hash && hash !== game.hash()) failRun("the players' board differs from the server's");
    if (game.status !== "running") {
      counts.rounds++;
      game.dispose();
      this.#getReady();
    } else if (game.tick < this.#carefulTicks) this.#steer(game);
  }

  #steer(game: SnakeGame): void {
    const { round, entrants } = this.#round as FromServer<"round">;
    game.snakes.forEach((snake, index) => {
      const safe = snake.alive ? game.safeMoves(index) : [];
      const turns = safe.filter((direction) => direction !== snake.direction);
      if (turns.length === 0 || (turns.length < safe.length && Math.random() > RANDOM_TURN_CHANCE)) return;
      const direction = turns[Math.floor(Math.random() * turns.length)];
      const socket = this.#byMember.get(entrants[index].member) as WebSocket;
      send(socket, { type: "turn", round, tick: game.tick + 1, direction });
      counts.turns++;
    });
  }
}

const calls = {
  join({ server, rooms }: { server: ServerInfo; rooms: number }): void {
    for (let room = 0; room < rooms; room++) {
      setTimeout(() => new SimulatedRoom(`load-${room}`, server), (room / rooms) * OPENING_MS);
    }
  },
  played: (): Played => ({ ...counts, received: lateness.summary }),
};

export type PlayerCalls = typeof calls;
answerCalls(calls);

// One socket's time in a room: its welcome, and the answer to each of its messages.

import { OuroError } from "../../web/engine/error.ts";
import { KEPT_ROUNDS, LONGEST_NAME, MOST_SNAKES, MOST_SPECTATORS } from "../../web/engine/online/limits.ts";
import { fitsName, tidyName } from "../../web/engine/online/names.ts";
import { type ClientMessage, type FromClient, PROTOCOL } from "../../web/engine/online/protocol.ts";
import type { Rules } from "../../web/engine/online/rules.ts";
import type { Client, Listener } from "./client.ts";
import { encode, frameOf } from "./frame.ts";
import type { Person } from "./person.ts";
import type { Room } from "./room.ts";

const SEATS_FULL = `a room has ${MOST_SNAKES} seats, and all are taken`;
const GALLERY_FULL = `a room takes at most ${MOST_SPECTATORS} spectators`;

class Visit implements Listener {
  readonly #room: Room;
  readonly #person: Person;
  readonly #client: Client;

  constructor(room: Room, person: Person, client: Client) {
    this.#room = room;
    this.#person = person;
    this.#client = client;
  }

  begin({ name, token }: FromClient<"hello">, addresses: string[]): void {
    const [room, person, client] = [this.#room, this.#person, this.#client];
    person.client?.refuse("replaced", "this seat was taken back by another connection");
    person.connect(client);
    room.round?.forgetTurnsOf(person);
    room.roster.tidy(performance.now(), room.round?.people ?? []);
    client.send({ type: "welcome", protocol: PROTOCOL, you: person.id, token: person.token as string, addresses });
    const isNamed = name === undefined || this.#rename(name);
    client.send({ type: "rules", rules: room.rules });
    person.knownRoom = JSON.stringify(room.message);
    client.sendEncoded(frameOf(person.knownRoom));
    if (room.round || token === person.token) this.#sendRound();
    if (!isNamed) this.#refuseName();
    room.settle();
  }

  hear(message: ClientMessage): void {
    try {
      this.#answer(message);
    } catch (error) {
      this.#room.fail(error);
    }
  }

  gone(forGood: boolean): void {
    if (this.#person.client !== this.#client) return;
    try {
      this.#person.disconnect(forGood);
      this.#room.round?.forgetTurnsOf(this.#person);
      this.#room.settle();
    } catch (error) {
      this.#room.fail(error);
    }
  }

  #answer(message: ClientMessage): void {
    const [room, person, client] = [this.#room, this.#person, this.#client];
    switch (message.type) {
      case "turn":
        this.#turn(message);
        return;
      case "ping":
        client.send({ type: "pong", sent: message.sent, received: performance.now() });
        return;
      case "resync":
        this.#sendRound();
        return;
      case "replay":
        this.#sendReplay(message.round);
        return;
      case "hello":
        client.refuse("message", "hello comes only once");
        return;
      case "name":
        if (!this.#rename(message.name)) this.#refuseName();
        break;
      case "watch":
        this.#watch(message.watch);
        break;
      case "ready":
        person.ready = message.ready && room.roster.players.includes(person);
        break;
      case "away":
        person.setAway(message.away);
        if (message.away) room.round?.forgetTurnsOf(person);
        break;
      case "start":
        if (room.roster.host !== person) client.refuse("not-host", "only the host starts without the others");
        else if (room.round) client.refuse("in-round", "the round has started");
        else room.roster.unseatUnready();
        break;
      case "rules":
        if (room.roster.host !== person) client.refuse("not-host", "only the host chooses the rules");
        else if (room.round) client.refuse("in-round", "the rules cannot change during a round");
        else this.#setRules(message.rules);
    }
    room.settle();
  }

  #turn(turn: FromClient<"turn">): void {
    const { round, strain } = this.#room;
    const answer = round?.steer(this.#person, turn);
    if (typeof answer === "string") this.#client.refuse("turn", answer);
    if (!round || typeof answer !== "object" || strain.isFelt(performance.now())) return;
    const encoded = encode(answer);
    // Only those who still steer run ahead of the server.
    for (const [snake, { client }] of round.people.entries())
      if (snake !== answer.snake && round.game.snakes[snake].alive) client?.sendEncoded(encoded);
  }

  #sendRound(): void {
    const message = this.#room.round?.message ?? this.#room.match.lastRound;
    if (message) this.#client.send(message);
  }

  #sendReplay(round: number): void {
    const replay = this.#room.match.replayOf(round);
    if (replay) this.#client.send({ type: "replay", round, replay });
    else this.#client.refuse("no-replay", `only the match's last ${KEPT_ROUNDS} finished rounds have replays`);
  }

  #rename(typed: string): boolean {
    const name = tidyName(typed);
    if (!fitsName(name)) return false;
    this.#person.name = name;
    return true;
  }

  #refuseName(): void {
    this.#client.refuse("name", `a name is at most ${LONGEST_NAME} characters`);
  }

  #watch(watch: boolean): void {
    const { roster, round } = this.#room;
    if (!watch) {
      if (!roster.seat(this.#person)) this.#client.refuse("seats-full", SEATS_FULL);
    } else if (round?.people.includes(this.#person)) {
      this.#client.refuse("in-round", "a player cannot become a spectator during their round");
    } else if (!roster.unseat(this.#person)) this.#client.refuse("seats-full", GALLERY_FULL);
  }

  #setRules(rules: Rules): void {
    try {
      this.#room.setRules(rules);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#client.refuse("level", error.message);
    }
  }
}

/** Gives the client its old place in the room, or a new one, or a refusal. */
export function enter(room: Room, client: Client, hello: FromClient<"hello">, addresses: string[]): void {
  const person = room.roster.holderOf(hello.token, hello.spare) ?? room.roster.admit(hello.watch ?? false);
  if (!person) {
    client.refuse("room-full", hello.watch ? GALLERY_FULL : `${SEATS_FULL}; ${GALLERY_FULL}`);
    return;
  }
  const visit = new Visit(room, person, client);
  client.listener = visit;
  try {
    visit.begin(hello, addresses);
  } catch (error) {
    room.fail(error);
  }
}

// Welcomes a client into a room, and answers each of its messages.

import { OuroError } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { fitsName, tidyName } from "../../web/engine/online/names.ts";
import { type ClientMessage, type FromClient, PROTOCOL } from "../../web/engine/online/protocol.ts";
import type { Rules } from "../../web/engine/online/rules.ts";
import { type Client, encode, frameOf, type Listener } from "./client.ts";
import type { Room } from "./room.ts";
import type { Participant } from "./roster.ts";

const SEATS_FULL = `a room has ${LIMITS.room.snakes} seats, and all are taken`;
const SPECTATORS_FULL = `a room takes at most ${LIMITS.room.spectators} spectators`;

class MessageHandler implements Listener {
  readonly #room: Room;
  readonly #participant: Participant;
  readonly #client: Client;

  constructor(room: Room, participant: Participant, client: Client) {
    this.#room = room;
    this.#participant = participant;
    this.#client = client;
  }

  begin({ name, token }: FromClient<"hello">, addresses: string[]): void {
    const [room, participant, client] = [this.#room, this.#participant, this.#client];
    participant.client?.refuse("replaced", "this seat was taken back by another connection");
    participant.connect(client);
    room.round?.forgetTurnsOf(participant);
    room.roster.prune(performance.now(), room.round?.participants ?? []);
    client.send({
      type: "welcome",
      protocol: PROTOCOL,
      you: participant.id,
      token: participant.token as string,
      addresses,
    });
    const isNamed = name === undefined || this.#rename(name);
    client.send({ type: "rules", rules: room.rules });
    participant.knownRoom = JSON.stringify(room.message);
    client.sendEncoded(frameOf(participant.knownRoom));
    if (room.round || token === participant.token) this.#sendRound();
    if (!isNamed) this.#refuseName();
    room.update();
  }

  onMessage(message: ClientMessage): void {
    try {
      this.#answer(message);
    } catch (error) {
      this.#room.fail(error);
    }
  }

  onClose(hasLeft: boolean): void {
    if (this.#participant.client !== this.#client) return;
    try {
      this.#participant.disconnect(hasLeft);
      this.#room.round?.forgetTurnsOf(this.#participant);
      this.#room.update();
    } catch (error) {
      this.#room.fail(error);
    }
  }

  #answer(message: ClientMessage): void {
    const [room, participant, client] = [this.#room, this.#participant, this.#client];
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
        participant.ready = message.ready && room.roster.players.includes(participant);
        break;
      case "away":
        participant.setAway(message.away);
        if (message.away) room.round?.forgetTurnsOf(participant);
        break;
      case "start":
        if (room.roster.host !== participant) client.refuse("not-host", "only the host starts without the others");
        else if (room.round) client.refuse("in-round", "the round has started");
        else room.roster.unseatUnready();
        break;
      case "rules":
        if (room.roster.host !== participant) client.refuse("not-host", "only the host chooses the rules");
        else if (room.round) client.refuse("in-round", "the rules cannot change during a round");
        else this.#setRules(message.rules);
    }
    room.update();
  }

  #turn(turn: FromClient<"turn">): void {
    const { round, overload } = this.#room;
    const answer = round?.steer(this.#participant, turn);
    if (typeof answer === "string") this.#client.refuse("turn", answer);
    if (!round || typeof answer !== "object" || overload.isActive(performance.now())) return;
    const encoded = encode(answer);
    // Only those who still steer run ahead of the server.
    for (const [snake, { client }] of round.participants.entries())
      if (snake !== answer.snake && round.game.snakes[snake].alive) client?.sendEncoded(encoded);
  }

  #sendRound(): void {
    const message = this.#room.round?.message ?? this.#room.match.lastRound;
    if (message) this.#client.send(message);
  }

  #sendReplay(round: number): void {
    const replay = this.#room.match.replayOf(round);
    if (replay) this.#client.send({ type: "replay", round, replay });
    else
      this.#client.refuse("no-replay", `only the match's last ${LIMITS.room.keptRounds} finished rounds have replays`);
  }

  #rename(typed: string): boolean {
    const name = tidyName(typed);
    if (!fitsName(name)) return false;
    this.#participant.name = name;
    return true;
  }

  #refuseName(): void {
    this.#client.refuse("name", `a name is at most ${LIMITS.room.playerNameLength} characters`);
  }

  #watch(watch: boolean): void {
    const { roster, round } = this.#room;
    if (!watch) {
      if (!roster.seat(this.#participant)) this.#client.refuse("seats-full", SEATS_FULL);
    } else if (round?.participants.includes(this.#participant)) {
      this.#client.refuse("in-round", "a player cannot become a spectator during their round");
    } else if (!roster.unseat(this.#participant)) this.#client.refuse("seats-full", SPECTATORS_FULL);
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
export function joinRoom(room: Room, client: Client, hello: FromClient<"hello">, addresses: string[]): void {
  const participant = room.roster.holderOf(hello.token, hello.spare) ?? room.roster.admit(hello.watch ?? false);
  if (!participant) {
    client.refuse("room-full", hello.watch ? SPECTATORS_FULL : `${SEATS_FULL}; ${SPECTATORS_FULL}`);
    return;
  }
  const handler = new MessageHandler(room, participant, client);
  client.listener = handler;
  try {
    handler.begin(hello, addresses);
  } catch (error) {
    room.fail(error);
  }
}

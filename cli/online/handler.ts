// Welcomes a client into a room, and answers each of its messages.

import { OuroError } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { fitsName, tidyName } from "../../web/engine/online/names.ts";
import { type ClientMessage, type FromClient, PROTOCOL } from "../../web/engine/online/protocol.ts";
import type { Rules } from "../../web/engine/online/rules.ts";
import { type Client, encode, frameOf } from "./client.ts";
import type { Room } from "./room.ts";
import type { Participant } from "./roster.ts";

const SEATS_FULL = `a room has ${LIMITS.room.snakes} seats, and all are taken`;
const SPECTATORS_FULL = `a room takes at most ${LIMITS.room.spectators} spectators`;
const NAME_TOO_LONG = `a name is at most ${LIMITS.room.playerNameLength} characters`;

/** A participant in a room, and the client that speaks for them. */
interface Connection {
  readonly room: Room;
  readonly participant: Participant;
  readonly client: Client;
}

/** Gives the client its old place in the room, or a new one, or a refusal. */
export function joinRoom(room: Room, client: Client, hello: FromClient<"hello">, addresses: string[]): void {
  const participant = room.admit(hello);
  if (!participant) {
    client.refuse("room-full", hello.watch ? SPECTATORS_FULL : `${SEATS_FULL}; ${SPECTATORS_FULL}`);
    return;
  }
  const connection = { room, participant, client };
  client.listener = {
    onMessage: (message) => room.guard(() => answer(connection, message)),
    onClose: (hasLeft) => room.guard(() => disconnect(connection, hasLeft)),
  };
  room.guard(() => welcome(connection, hello, addresses));
}

function welcome(connection: Connection, { name, token }: FromClient<"hello">, addresses: string[]): void {
  const { room, participant, client } = connection;
  participant.client?.refuse("replaced", "this seat was taken back by another connection");
  participant.connect(client);
  room.round?.forgetTurnsOf(participant);
  room.roster.prune(performance.now(), room.round?.participants ?? []);
  const seat = { you: participant.id, token: participant.token, instance: room.instance };
  client.send({ type: "welcome", protocol: PROTOCOL, ...seat, addresses });
  const isNamed = name === undefined || rename(connection, name);
  client.send({ type: "rules", rules: room.rules });
  participant.knownRoom = JSON.stringify(room.message);
  client.sendEncoded(frameOf(participant.knownRoom));
  if (room.round || token === participant.token) sendRound(connection);
  if (!isNamed) client.refuse("name", NAME_TOO_LONG);
  room.update();
}

function disconnect({ room, participant, client }: Connection, hasLeft: boolean): void {
  if (participant.client !== client) return;
  participant.disconnect(hasLeft);
  room.round?.forgetTurnsOf(participant);
  room.update();
}

function answer(connection: Connection, message: ClientMessage): void {
  const { room, participant, client } = connection;
  switch (message.type) {
    case "turn":
      steer(connection, message);
      return;
    case "ping":
      client.send({ type: "pong", sent: message.sent, received: performance.now() });
      return;
    case "resync":
      sendRound(connection);
      return;
    case "replay":
      sendReplay(connection, message.round);
      return;
    case "hello":
      client.refuse("message", "hello comes only once");
      return;
    case "name":
      if (!rename(connection, message.name)) client.refuse("name", NAME_TOO_LONG);
      break;
    case "colour":
      setColour(connection, message.colour);
      break;
    case "watch":
      setWatching(connection, message.watch);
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
      else setRules(connection, message.rules);
  }
  room.update();
}

function steer({ room: { round, overload }, participant, client }: Connection, turn: FromClient<"turn">): void {
  const turned = round?.steer(participant, turn);
  if (typeof turned === "string") client.refuse("turn", turned);
  if (!round || typeof turned !== "object" || overload.isActive(performance.now())) return;
  const encoded = encode(turned);
  // Only those who still steer run ahead of the server.
  for (const [snake, other] of round.participants.entries())
    if (snake !== turned.snake && round.game.snakes[snake].alive) other.client?.sendEncoded(encoded);
}

function sendRound({ room, client }: Connection): void {
  const message = room.round?.message ?? room.match.lastRound;
  if (message) client.send(message);
}

function sendReplay({ room, client }: Connection, round: number): void {
  const replay = room.match.replayOf(round);
  if (replay) client.send(replay);
  else client.refuse("no-replay", `only the match's last ${LIMITS.room.keptRounds} finished rounds have replays`);
}

function rename({ room, participant }: Connection, typed: string): boolean {
  const name = tidyName(typed);
  if (!fitsName(name)) return false;
  room.roster.rename(participant, name);
  return true;
}

function setColour({ room: { roster, round }, participant, client }: Connection, colour: number): void {
  if (round?.participants.includes(participant)) client.refuse("in-round", "a snake keeps its colour for the round");
  else if (!roster.setColour(participant, colour)) client.refuse("colour", "another player has that colour");
}

function setWatching({ room: { roster, round }, participant, client }: Connection, watch: boolean): void {
  if (!watch) {
    if (!roster.seat(participant)) client.refuse("seats-full", SEATS_FULL);
  } else if (round?.participants.includes(participant)) {
    client.refuse("in-round", "a player cannot become a spectator during their round");
  } else if (!roster.unseat(participant)) client.refuse("seats-full", SPECTATORS_FULL);
}

function setRules({ room, client }: Connection, rules: Rules): void {
  try {
    room.setRules(rules);
  } catch (error) {
    if (!(error instanceof OuroError)) throw error;
    client.refuse("level", error.message);
  }
}

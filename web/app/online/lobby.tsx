// A room between rounds: who is there, the link that invites others, the rules and the replays.

import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../engine/limits.ts";
import type { FromServer, Member } from "../../engine/online/protocol.ts";
import { text } from "../language/index.ts";
import { replayLink } from "../replays/link.ts";
import { useRouter } from "../router.ts";
import { Button } from "../screens/controls.tsx";
import { Icon } from "../screens/icons.tsx";
import { copySelected, SendButton } from "../sharing/share.tsx";
import { featsSoFar, isEarned } from "../snake/looks/earned.ts";
import { SNAKES } from "../snake/looks/load.ts";
import { ColourSwatch } from "../snake/looks/swatch.tsx";
import { isConnected, type RoomConnection, readiness } from "./connection.ts";
import { nameOf, nameOfMember, playersOf } from "./names.ts";
import { NewsLines } from "./news.tsx";
import { RulesForm } from "./rules.tsx";

function markOf(member: Member): keyof typeof text.online.marks {
  const { presence, ready } = member;
  if (isConnected(member) && ready) return "ready";
  return presence === "here" ? "waiting" : presence;
}

/** While it has the focus the field keeps what is typed. Then it shows the name that the server made of that. */
function OwnName({ room, me }: { readonly room: RoomConnection; readonly me: Member }): JSX.Element {
  return (
    <input
      key={me.id}
      type="text"
      class="line"
      aria-label={text.online.yourName}
      placeholder={nameOf({ member: me.id, name: "" })}
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = me.name;
      }}
      maxLength={LIMITS.room.playerNameLength}
      autocomplete="off"
      enterKeyHint="done"
      onInput={({ currentTarget }) => room.rename(currentTarget.value)}
      onBlur={() => room.changes.value++}
      onKeyDown={({ key, isComposing, currentTarget }) => key === "Enter" && !isComposing && currentTarget.blur()}
    />
  );
}

function Wins({ wins }: { readonly wins: number }): JSX.Element | null {
  if (wins === 0) return null;
  return (
    <span class="badge">
      <Icon name="crown" />
      <span class="unseen">{text.rivals.roundsWon}</span>
      {text.number(wins)}
    </span>
  );
}

/** The snakes of the Looks page that the player has. A choice here is a choice there. */
function SnakePicker({ room, me }: { readonly room: RoomConnection; readonly me: Member }): JSX.Element {
  const id = useId();
  const others = room.guest.room?.members.filter((member) => member.playing && member !== me) ?? [];
  const reached = featsSoFar();
  const offered = [...SNAKES.entries()].filter(([colour, name]) => colour === me.colour || isEarned(name, reached));
  return (
    <div role="radiogroup" aria-labelledby={id}>
      <h3 id={id}>{text.online.yourSnake}</h3>
      <div class="colours">
        {offered.map(([colour, name]) => (
          <label key={colour}>
            <input
              type="radio"
              name={id}
              aria-label={text.looks.names[name]}
              checked={colour === me.colour}
              disabled={others.some((other) => other.colour === colour)}
              onChange={() => room.chooseColour(colour)}
            />
            <ColourSwatch colour={colour} />
          </label>
        ))}
      </div>
    </div>
  );
}

function Roster({ room }: { readonly room: RoomConnection }): JSX.Element {
  const words = text.online;
  const { me, room: { members = [], bots = [], host = undefined } = {} } = room.guest;
  const players = members.filter(({ playing }) => playing);
  const spectators = members.filter((member) => !member.playing && isConnected(member));
  return (
    <section class="roster">
      <h3>{words.players}</h3>
      <ul>
        {players.map((member) => (
          <li key={member.id}>
            <ColourSwatch colour={member.colour} />
            {member === me ? <OwnName room={room} me={me} /> : <bdi>{nameOfMember(member)}</bdi>}
            {member.id === host && <span class="hint">{words.host}</span>}
            <Wins wins={member.wins} />
            <span class="mark" data-mark={markOf(member)}>
              {markOf(member) === "ready" && <Icon name="check" />}
              {words.marks[markOf(member)]}
            </span>
          </li>
        ))}
        {bots.map(({ colour, wins }, bot) => (
          <li key={`bot ${bot}`}>
            <ColourSwatch colour={colour} />
            <bdi>{text.rivals.bot(bot)}</bdi>
            <Wins wins={wins} />
            <span class="mark">{words.marks.bot}</span>
          </li>
        ))}
      </ul>
      {spectators.length > 0 && (
        <p class="hint spectators">
          <Icon name="eye" />
          <strong>{words.watching(spectators.length)}</strong>
          {spectators.map((member) => (
            <span key={member.id}>
              {member === me ? <OwnName room={room} me={me} /> : <bdi>{nameOfMember(member)}</bdi>}
              {member.id === host && <strong class="host">{words.host}</strong>}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

/** Names under which only this machine finds the server. */
const OWN_MACHINE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** The link to the room, by an address that others can reach. */
function Invite({ room }: { readonly room: RoomConnection }): JSX.Element {
  const words = text.online;
  const field = useRef<HTMLInputElement>(null);
  const [told, tell] = useState<string>();
  const [skipped, skip] = useState(0);
  const isOwnMachine = OWN_MACHINE.test(location.hostname);
  const addresses = isOwnMachine ? (room.guest.welcome?.addresses ?? []) : [];
  const site = addresses[skipped % addresses.length] ?? location.origin + location.pathname;
  const link = `${site}?${new URLSearchParams({ room: room.name })}`;
  const copy = async (): Promise<void> => {
    field.current?.select();
    tell(await copySelected(link));
  };
  return (
    <section class="invite">
      <h3>{words.invite}</h3>
      <div class="row">
        <input
          ref={field}
          type="url"
          class="line"
          readOnly
          aria-label={words.invite}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <SendButton kind="tool" data={{ url: link }} copyLabel={text.share.copy} copy={copy} />
        {addresses.length > 1 && (
          <Button kind="tool" icon="restart" label={words.otherAddress} onPress={() => skip(skipped + 1)} />
        )}
      </div>
      <p class="hint" role="status">
        {isOwnMachine && addresses.length === 0 ? `${told ?? ""} ${words.onlyHere}` : told}
      </p>
    </section>
  );
}

function Replays({ room }: { readonly room: RoomConnection }): JSX.Element | null {
  const router = useRouter();
  const results = room.guest.room?.results ?? [];
  if (results.length === 0) return null;
  const watch = ({ replay, entrants }: FromServer<"replay">): void => {
    if (router.screen !== "ready") return;
    room.setReady(false);
    router.openInFront(replayLink(replay, playersOf(entrants), room.guest.ownSnakeAmong(entrants)));
  };
  return (
    <section class="room-replays">
      <h3>{text.online.replays}</h3>
      {results.map(({ round, number }) => (
        <Button
          key={round}
          kind="quiet"
          icon="rewind"
          label={text.online.round(number)}
          onPress={() => room.askForReplay(round, watch)}
        />
      ))}
    </section>
  );
}

function Actions({ room }: { readonly room: RoomConnection }): JSX.Element {
  const words = text.online;
  const { me, isHost } = room.guest;
  const { ready, all } = readiness(room.guest.room?.members);
  const canHurry = isHost && (!me?.playing || me.ready) && ready > 0 && ready < all;
  const counted = ready < all ? words.waitingForReady(ready, all) : words.waitingForDropped;
  const waiting = all < 2 && ready === 0 ? words.alone : counted;
  return (
    <footer>
      <div class="room-state">
        <NewsLines feed={room.news} />
        <p class={room.remark.value ? "room-remark" : "hint"} role="status">
          {room.remark.value ?? waiting}
        </p>
      </div>
      <div class="card-buttons">
        {canHurry && <Button kind="primary" label={words.startWithout} onPress={() => room.ask({ type: "start" })} />}
        {me?.playing && (
          <Button
            kind={me.ready ? "plain" : "primary"}
            label={me.ready ? words.notReady : words.ready}
            shortcut={me.ready ? undefined : text.keys.space}
            onPress={() => room.setReady(!me.ready)}
          />
        )}
        <Button
          kind={me?.playing ? "quiet" : "primary"}
          icon={me?.playing ? "eye" : "play"}
          label={me?.playing ? words.watch : words.takeSeat}
          onPress={() => room.ask({ type: "watch", watch: me?.playing ?? false })}
        />
      </div>
    </footer>
  );
}

export function Lobby({ room }: { readonly room: RoomConnection }): JSX.Element {
  const { me } = room.guest;
  return (
    <div class="overlay room-veil">
      <section class="card room" aria-labelledby="lobby-title">
        <h2 id="lobby-title" class="unseen">
          {text.online.lobby}
        </h2>
        <div class="room-columns">
          <div>
            <Roster room={room} />
            <Invite room={room} />
            {me?.playing && <SnakePicker room={room} me={me} />}
          </div>
          <div>
            <RulesForm room={room} />
            <Replays room={room} />
          </div>
        </div>
        <Actions room={room} />
      </section>
    </div>
  );
}

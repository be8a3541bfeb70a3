import type { JSX } from "preact";
import { LIMITS } from "../../../engine/limits.ts";
import type { Member } from "../../../engine/online/protocol.ts";
import { text } from "../../language/index.ts";
import { Icon } from "../../screens/icons.tsx";
import { Swatch } from "../../snake/status/icons.tsx";
import { nameOf, nameOfMember } from "../names.ts";
import type { Stay } from "../stay.ts";

function markOf({ presence, ready }: Member): keyof typeof text.online.marks {
  if (presence !== "dropped" && ready) return "ready";
  return presence === "here" ? "waiting" : presence;
}

/** The field keeps what is typed, whatever the server has heard of it so far. */
function OwnName({ stay, me }: { readonly stay: Stay; readonly me: Member }): JSX.Element {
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
      onInput={({ currentTarget }) => stay.rename(currentTarget.value)}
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

/** Who is in the room, in the colours of the next round. */
export function Roster({ stay }: { readonly stay: Stay }): JSX.Element {
  const words = text.online;
  const { me, room: { members = [], botWins = [], host = undefined } = {} } = stay.guest;
  const players = members.filter(({ playing }) => playing);
  const spectators = members.filter(({ playing, presence }) => !playing && presence !== "dropped");
  return (
    <section class="roster">
      <h3>{words.players}</h3>
      <ul>
        {players.map((member, snake) => (
          <li key={member.id}>
            <Swatch snake={snake} />
            {member === me ? <OwnName stay={stay} me={me} /> : <bdi>{nameOfMember(member)}</bdi>}
            {member.id === host && <span class="hint">{words.host}</span>}
            <Wins wins={member.wins} />
            <span class="mark" data-mark={markOf(member)}>
              {markOf(member) === "ready" && <Icon name="check" />}
              {words.marks[markOf(member)]}
            </span>
          </li>
        ))}
        {botWins.map((wins, bot) => (
          <li key={`bot ${bot}`}>
            <Swatch snake={players.length + bot} />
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
              {member === me ? <OwnName stay={stay} me={me} /> : <bdi>{nameOfMember(member)}</bdi>}
              {member.id === host && <strong class="host">{words.host}</strong>}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

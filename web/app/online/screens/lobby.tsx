import type { JSX } from "preact";
import { LIMITS } from "../../../engine/limits.ts";
import type { Arcade } from "../../flow/arcade.ts";
import { text } from "../../language/index.ts";
import { replayLink } from "../../replays/link.ts";
import { Button } from "../../screens/controls.tsx";
import { readiness } from "../names.ts";
import type { Stay } from "../stay.ts";
import { Invite } from "./invite.tsx";
import { Roster } from "./roster.tsx";
import { RulesForm } from "./rules.tsx";

interface LobbyProps {
  readonly stay: Stay;
  readonly arcade: Arcade;
}

function Replays({ stay, arcade }: LobbyProps): JSX.Element | null {
  const results = stay.guest.room?.results ?? [];
  if (results.length === 0) return null;
  const watch = (replay: string): void => {
    if (arcade.screen !== "ready") return;
    stay.setReady(false);
    arcade.stepAside(replayLink(replay));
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
          onPress={() => stay.askForReplay(round, watch)}
        />
      ))}
    </section>
  );
}

function Actions({ stay }: { readonly stay: Stay }): JSX.Element {
  const words = text.online;
  const { me, room, isHost } = stay.guest;
  const { ready, all } = readiness(room?.members);
  const canHurry = isHost && (!me?.playing || me.ready) && ready >= LIMITS.room.leastPlayers && ready < all;
  const counted = ready < all ? words.waitingForReady(ready, all) : words.waitingForDropped;
  const waiting = all < LIMITS.room.leastPlayers ? words.waitingForFriend : counted;
  return (
    <footer>
      <p class={stay.remark ? "room-remark" : "hint"} role="status">
        {stay.remark ?? waiting}
      </p>
      <div class="card-buttons">
        {canHurry && <Button kind="primary" label={words.startWithout} onPress={() => stay.ask({ type: "start" })} />}
        {me?.playing && (
          <Button
            kind={me.ready ? "plain" : "primary"}
            label={me.ready ? words.notReady : words.ready}
            shortcut={me.ready ? undefined : text.keys.space}
            onPress={() => stay.setReady(!me.ready)}
          />
        )}
        <Button
          kind={me?.playing ? "quiet" : "primary"}
          icon={me?.playing ? "eye" : "play"}
          label={me?.playing ? words.watch : words.takeSeat}
          onPress={() => stay.ask({ type: "watch", watch: me?.playing ?? false })}
        />
      </div>
    </footer>
  );
}

export function Lobby({ stay, arcade }: LobbyProps): JSX.Element {
  return (
    <div class="overlay room-veil">
      <section class="card room" aria-labelledby="lobby-title">
        <h2 id="lobby-title" class="unseen">
          {text.online.lobby}
        </h2>
        <div class="room-columns">
          <div>
            <Roster stay={stay} />
            <Invite stay={stay} />
          </div>
          <div>
            <RulesForm stay={stay} />
            <Replays stay={stay} arcade={arcade} />
          </div>
        </div>
        <Actions stay={stay} />
      </section>
    </div>
  );
}

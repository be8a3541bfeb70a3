// Getting into a room: the page that names one, and the reasons for not being let in.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../engine/limits.ts";
import { roomNameOf } from "../../engine/online/names.ts";
import { text } from "../language/index.ts";
import type { PageProps } from "../route.ts";
import { Button } from "../screens/controls.tsx";
import { PageFrame } from "../screens/page-frame.tsx";
import type { RoomConnection } from "./connection.ts";
import { probe } from "./socket.ts";
import "./online.css";

const [CONSONANTS, VOWELS] = ["bdfgkmnprstvz", "aeiou"];

/** Easy to say across a table, and one of some twenty million. */
function inventName(): string {
  const pick = (letters: string): string => letters[Math.floor(Math.random() * letters.length)];
  const word = (): string => [CONSONANTS, VOWELS, CONSONANTS, VOWELS].map(pick).join("");
  return `${word()}-${word()}`;
}

export function OnlinePage({ choose, quit }: PageProps): JSX.Element {
  const words = text.online;
  const [typed, type] = useState(inventName);
  const [hasServer, setHasServer] = useState(true);
  useEffect(() => void probe().then((found) => setHasServer(found !== "files")), []);
  const room = roomNameOf(typed);
  const enter = (event?: Event): void => {
    event?.preventDefault();
    if (room) choose({ room });
  };
  return (
    <PageFrame name="narrow" title={words.title} intro={words.lead} quit={quit}>
      <section class="panel fields">
        {hasServer ? (
          <form class="join-room" onSubmit={enter}>
            <label class="field">
              <span>{words.roomName}</span>
              <input
                type="text"
                class="line"
                value={typed}
                autocapitalize="off"
                autocomplete="off"
                spellcheck={false}
                aria-invalid={!room}
                aria-describedby="room-name-hint"
                onFocus={({ currentTarget }) => currentTarget.select()}
                onInput={({ currentTarget }) => type(currentTarget.value)}
              />
            </label>
            <p id="room-name-hint" class="room-remark" role="status">
              {!room && words.roomNameHint(LIMITS.room.nameLength)}
            </p>
            <div class="card-buttons">
              <Button kind="primary" icon="globe" label={words.enter} onPress={enter} />
            </div>
          </form>
        ) : (
          <NeedsServer />
        )}
      </section>
    </PageFrame>
  );
}

function NeedsServer(): JSX.Element {
  return (
    <div class="needs-server" role="status">
      <h2>{text.online.noServer.title}</h2>
      <p class="hint">{text.online.noServer.how}</p>
      <code>ouro serve --host 0.0.0.0</code>
    </div>
  );
}

/** Why the player is not in the room. */
export function Trouble({ room, leave }: { readonly room: RoomConnection; leave(): void }): JSX.Element {
  const words = text.online;
  const { state } = room;
  if (state === "connecting" || state === "open" || state === "lost" || state === "blocked") {
    const hasFailed = state === "lost" || state === "blocked";
    return (
      <div key="trying" class={hasFailed ? "overlay dimmed" : "overlay dimmed late"}>
        <p class="card trying" role="status">
          {hasFailed ? words[state] : words.connecting}
        </p>
      </div>
    );
  }
  const again = state === "version" || state === "message" ? () => location.reload() : () => room.retry();
  return (
    <div key="stopped" class="overlay dimmed">
      <section class="card">
        {state === "no-server" ? (
          <NeedsServer />
        ) : (
          <div role="alert">
            <h2>{words.notIn}</h2>
            <p class="hint">
              {state === "foreign" ? words.foreign(`--origin ${location.origin}`) : words.refusals[state]}
            </p>
          </div>
        )}
        <div class="card-buttons">
          <Button kind="primary" label={words.tryAgain} onPress={again} />
          <Button label={text.menu.home} onPress={leave} />
        </div>
      </section>
    </div>
  );
}

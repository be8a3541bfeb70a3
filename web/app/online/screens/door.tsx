import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../../engine/limits.ts";
import { roomNameOf } from "../../../engine/online/names.ts";
import type { PageProps } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { probe } from "../probe.ts";
import { NeedsServer } from "./trouble.tsx";

const [CONSONANTS, VOWELS] = ["bdfgkmnprstvz", "aeiou"];

/** Easy to say across a table, and one of some twenty million. */
function inventName(): string {
  const pick = (letters: string): string => letters[Math.floor(Math.random() * letters.length)];
  const word = (): string => [CONSONANTS, VOWELS, CONSONANTS, VOWELS].map(pick).join("");
  return `${word()}-${word()}`;
}

/** Where a room is named. */
export function DoorPage({ choose, quit }: PageProps): JSX.Element {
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
          <form class="door" onSubmit={enter}>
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

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { copySelected } from "../../sharing/share.tsx";
import type { Stay } from "../stay.ts";

/** Names under which only this machine finds the server. */
const OWN_MACHINE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** The link to the room, by an address that others can reach. */
export function Invite({ stay }: { readonly stay: Stay }): JSX.Element {
  const words = text.online;
  const field = useRef<HTMLInputElement>(null);
  const [told, tell] = useState<string>();
  const [skipped, skip] = useState(0);
  const isOwnMachine = OWN_MACHINE.test(location.hostname);
  const addresses = isOwnMachine ? (stay.guest.welcome?.addresses ?? []) : [];
  const site = addresses[skipped % addresses.length] ?? location.origin + location.pathname;
  const link = `${site}?${new URLSearchParams({ room: stay.room })}`;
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
        <Button kind="tool" icon="share" label={text.share.copy} onPress={copy} />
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

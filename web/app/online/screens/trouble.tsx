import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import type { Stay } from "../stay.ts";

export function NeedsServer(): JSX.Element {
  return (
    <div class="needs-server" role="status">
      <h2>{text.online.noServer.title}</h2>
      <p class="hint">{text.online.noServer.how}</p>
      <code>ouro serve --host 0.0.0.0</code>
    </div>
  );
}

/** Why the player is not in the room. */
export function Trouble({ stay, leave }: { readonly stay: Stay; leave(): void }): JSX.Element {
  const words = text.online;
  const { standing } = stay;
  if (standing === "connecting" || standing === "open" || standing === "lost" || standing === "blocked") {
    const hasFailed = standing === "lost" || standing === "blocked";
    return (
      <div key="trying" class={hasFailed ? "overlay veiled" : "overlay veiled late"}>
        <p class="card trying" role="status">
          {hasFailed ? words[standing] : words.connecting}
        </p>
      </div>
    );
  }
  const again = standing === "version" || standing === "message" ? () => location.reload() : () => stay.retry();
  return (
    <div key="stopped" class="overlay veiled">
      <section class="card">
        {standing === "no-server" ? (
          <NeedsServer />
        ) : (
          <div role="alert">
            <h2>{words.notIn}</h2>
            <p class="hint">
              {standing === "foreign" ? words.foreign(`--origin ${location.origin}`) : words.refusals[standing]}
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

import type { JSX } from "preact";
import { RESUME_HOLD_MS } from "../flow/arcade.ts";
import type { Play } from "../flow/visit.ts";
import { actionOn } from "../input/bindings.ts";
import { keyFor, startPrompts } from "../input/prompts.ts";
import { text } from "../language/index.ts";
import { Signal, useSignal } from "../signal.ts";
import { Button } from "./controls.tsx";
import { Over, Score } from "./ending.tsx";
import type { StageProps } from "./stage.tsx";

const turned = new Signal();
globalThis.matchMedia?.("(orientation: portrait)").addEventListener("change", () => turned.raise());

function Ready({ arcade, play: { session, module, link } }: StageProps): JSX.Element {
  // The best place for the prompt may change when the device is turned.
  useSignal(turned);
  return (
    <div class={`overlay ready ${session.promptAt ?? "bottom"}`}>
      <button type="button" class="tap-anywhere" tabIndex={-1} aria-hidden="true" onClick={() => arcade.proceed()} />
      <div class="prompt">
        {session.brief && <p class="brief">{session.brief}</p>}
        <button type="button" class="invitation" tabIndex={-1} onClick={() => arcade.proceed()}>
          <strong class="for-keys">{startPrompts(session).keys}</strong>
          <strong class="for-touch">{startPrompts(session).touch}</strong>
          <span class="hint for-keys">{session.hints.keys}</span>
          <span class="hint for-touch">{session.hints.touch}</span>
        </button>
        {module.Lobby && (
          <div class="lobby">
            <module.Lobby link={link} reopen={(chosen) => arcade.restart(chosen)} />
          </div>
        )}
      </div>
    </div>
  );
}

function Waiting({ play, message }: { readonly play: Play; readonly message: string }): JSX.Element {
  return (
    <div class={`overlay waiting ${play.session.promptAt ?? "bottom"}`} role="status">
      <span class="prompt">
        <strong>{message}</strong>
        <span class="fuse" style={{ animationDuration: `${RESUME_HOLD_MS}ms` }} />
      </span>
    </div>
  );
}

function Paused({ arcade, play }: StageProps): JSX.Element {
  // Space resumes here, whatever it is bound to.
  const restartKey = actionOn("Space") === "restart" ? undefined : keyFor("restart");
  return (
    <div class="overlay veiled">
      <section class="card" aria-labelledby="card-title">
        <h2 id="card-title">{text.play.paused}</h2>
        {play.session.recordKey && <Score value={play.session.game.score} />}
        <div class="card-buttons">
          <Button kind="primary" label={text.menu.resume} shortcut={keyFor("pause")} onPress={() => arcade.proceed()} />
          <Button label={text.menu.restart} shortcut={restartKey} onPress={() => arcade.restart()} />
        </div>
      </section>
    </div>
  );
}

/** What lies over the game on the present screen. */
export function Overlay(props: StageProps): JSX.Element | null {
  const { screen, waitMs } = props.arcade;
  const { remote } = props.play.session;
  if (remote) return <remote.Overlay {...props} />;
  if (screen === "ready") return <Ready {...props} />;
  if (screen === "paused") return <Paused {...props} />;
  if (screen === "over")
    return waitMs > 0 ? <Waiting play={props.play} message={props.play.session.outcome} /> : <Over {...props} />;
  return waitMs > 0 ? <Waiting play={props.play} message={text.play.getReady} /> : null;
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { useSignal } from "../../signal.ts";
import { SPEEDS, type Transport } from "../transport.ts";
import "./replays.css";

const words = text.replays;

/** Where the viewer leads. */
export interface Ways {
  playOn(): void;
  race(): void;
  share(): void;
}

function ScrubBar({ transport }: { readonly transport: Transport }): JSX.Element {
  const { ms, durationMs } = transport;
  const wasPlaying = useRef(false);
  // The game holds still under the finger, and goes on when it lifts.
  const grab = (): void => {
    wasPlaying.current = transport.playing;
    transport.setPlaying(false);
  };
  const release = (): void => {
    if (wasPlaying.current && transport.ms < durationMs) transport.setPlaying(true);
    wasPlaying.current = false;
  };
  return (
    <div class="scrub">
      <time>{words.clock(ms)}</time>
      <input
        type="range"
        min={0}
        max={Math.ceil(durationMs)}
        value={Math.ceil(ms)}
        aria-label={words.time}
        aria-valuetext={words.timeOf(ms, durationMs)}
        onInput={({ currentTarget }) => transport.seekTime(currentTarget.valueAsNumber)}
        onPointerDown={grab}
        onPointerUp={release}
        onPointerCancel={release}
      />
      <time class="hint">{words.clock(durationMs)}</time>
    </div>
  );
}

interface DeckProps {
  readonly transport: Transport;
  readonly ways: Ways;
  readonly caption: string;
  readonly caveat: string | undefined;
}

/** The viewer's controls. */
export function Deck({ transport, ways, caption, caveat }: DeckProps): JSX.Element {
  useSignal(transport.changed);
  const { playing, speed } = transport;
  const chooseSpeed = (select: HTMLSelectElement): void => {
    transport.setSpeed(Number(select.value));
    // Or else it would take the next Space for itself.
    select.blur();
  };
  return (
    <section class="deck" aria-label={words.title}>
      <div class="deck-caption hint">
        {caveat && <strong>{caveat}</strong>} {caption}
      </div>
      <ScrubBar transport={transport} />
      <div class="deck-keys">
        <Button icon="previous" label={words.stepBack} onPress={() => transport.stepBack()} />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? text.menu.pause : words.play}
          onPress={() => transport.setPlaying(!playing)}
        />
        <Button icon="next" label={words.stepOn} onPress={() => transport.stepOn()} />
        <select aria-label={words.speed} value={speed} onChange={({ currentTarget }) => chooseSpeed(currentTarget)}>
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {words.times(each)}
            </option>
          ))}
        </select>
      </div>
      <div class="deck-ways">
        <Button kind="quiet" icon="gamepad" label={text.replays.playOn} shortcut="T" onPress={ways.playOn} />
        <Button kind="quiet" icon="ghost" label={words.race} shortcut="G" onPress={ways.race} />
        <Button kind="quiet" icon="share" label={words.share.title} shortcut="C" onPress={ways.share} />
      </div>
      <p class="hint for-keys">{words.keysHint}</p>
    </section>
  );
}

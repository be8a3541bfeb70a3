import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { text } from "../language/index.ts";
import { Toggle } from "../screens/controls.tsx";
import { FULL_VOLUME, prefer, preferences } from "../storage/preferences.ts";
import { AccessSettings } from "./access.tsx";
import { LanguageSelect } from "./language.tsx";

const VOLUME_STEP = 5;

function FullScreenToggle(): JSX.Element | null {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const update = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  const change = (wanted: boolean): void => {
    setFull(wanted);
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => setFull(!wanted));
  };
  return document.fullscreenEnabled ? <Toggle label={text.settings.fullScreen} value={full} onChange={change} /> : null;
}

/** A switch, which keeps the volume for when it is on again, and a slider, which also switches on. */
function Channel({ name }: { readonly name: "music" | "sound" }): JSX.Element {
  const id = useId();
  const entry = `${name}Volume` as const;
  const { [name]: on, [entry]: volume } = preferences.value;
  const share = text.controls.percent(volume / FULL_VOLUME);
  return (
    <div class="channel">
      <Toggle label={text.settings[name]} value={on} onChange={(wanted) => prefer({ [name]: wanted })} />
      <div class={on ? "field volume" : "field volume off"}>
        <label class="unseen" for={id}>
          {text.controls[entry]}
        </label>
        <input
          id={id}
          type="range"
          min={0}
          max={FULL_VOLUME}
          step={VOLUME_STEP}
          value={volume}
          aria-valuetext={share}
          onInput={({ currentTarget }) => prefer({ [name]: true, [entry]: currentTarget.valueAsNumber })}
        />
        <span aria-hidden="true">{share}</span>
      </div>
    </div>
  );
}

export function GeneralSettings(): JSX.Element {
  return (
    <>
      <section>
        <LanguageSelect />
        <AccessSettings />
        <FullScreenToggle />
      </section>
      <section>
        <Channel name="music" />
        <Channel name="sound" />
      </section>
    </>
  );
}

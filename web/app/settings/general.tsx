// The settings' second tab: language, accessibility, full screen and sound.

import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { AUTOMATIC, hasLanguageFailed, languageChoice } from "../language/choice.ts";
import { text } from "../language/index.ts";
import { LANGUAGES } from "../language/languages.ts";
import { Select, Toggle } from "../screens/controls.tsx";
import { FULL_VOLUME, type Need, prefer, preferences, setWanted, wants } from "../storage/preferences.ts";

function LanguageSelect(): JSX.Element {
  const { value } = languageChoice;
  return (
    <>
      <Select
        label={text.site.language}
        value={Object.hasOwn(LANGUAGES, value) ? value : AUTOMATIC}
        onChange={(tag) => languageChoice.update(() => tag)}
      >
        <option value={AUTOMATIC}>{text.site.automatic}</option>
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </Select>
      {hasLanguageFailed() && (
        <p class="hint" role="alert">
          {text.site.languageNotLoaded}
        </p>
      )}
    </>
  );
}

const NEEDS: readonly Need[] = ["highContrast", "reducedMotion"];

function AccessSettings(): JSX.Element {
  return (
    <>
      {NEEDS.map((need) => (
        <Toggle key={need} label={text.access[need]} value={wants(need)} onChange={(on) => setWanted(need, on)} />
      ))}
    </>
  );
}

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

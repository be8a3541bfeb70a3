import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ACTIONS, type Action, KEY_DIRECTIONS, PLAYERS } from "../../player/input/controls.ts";
import { codeOf } from "../../player/input/keyboard.ts";
import { BINDABLE, bindings, nameOfKey, type Place, placeOf, rebind, USUAL_BINDINGS } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";

type Player = (typeof PLAYERS)[number];

function isPlayer(action: Action): action is Player {
  return PLAYERS.includes(action as Player);
}

function nameOfAction(action: Action): string {
  const words = text.controls.keys;
  return isPlayer(action) ? words.player(PLAYERS.indexOf(action)) : words.actions[action];
}

function nameOfPlace({ action, index }: Place): string {
  const words = text.controls.keys;
  const name = nameOfAction(action);
  return isPlayer(action) ? words.steering(name, words.headings[KEY_DIRECTIONS[index % KEY_DIRECTIONS.length]]) : name;
}

function isSame(one: Place, other: Place | undefined): boolean {
  return one.action === other?.action && one.index === other.index;
}

/** What the last change was, and the places that it touched. */
interface Report {
  readonly message: string;
  readonly places?: readonly Place[];
}

function bind(place: Place, code: string, { key, shiftKey }: KeyboardEvent): Report {
  const words = text.controls.keys;
  const old = bindings.value.keys[place.action][place.index];
  const other = placeOf(bindings.value.keys, code);
  const label = key.length === 1 && !shiftKey ? { [code]: key } : {};
  bindings.update(({ keys, typed }) => ({ keys: rebind(keys, place, code), typed: { ...typed, ...label } }));
  if (!other || isSame(place, other))
    return { message: words.bound(nameOfPlace(place), nameOfKey(code)), places: [place] };
  return {
    message: words.swapped(nameOfPlace(place), nameOfKey(code), nameOfPlace(other), nameOfKey(old)),
    places: [place, other],
  };
}

export function KeySettings(): JSX.Element {
  const words = text.controls.keys;
  const [waiting, waitFor] = useState<Place>();
  const [report, setReport] = useState<Report>();
  const justBound = useRef(false);
  const ask = (place: Place | undefined): void => {
    waitFor(place);
    setReport(place && { message: words.waiting(nameOfPlace(place)) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (justBound.current && event.repeat) event.preventDefault();
    else justBound.current = false;
    const code = codeOf(event);
    if (!waiting || code === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    if (code === "Escape") {
      ask(undefined);
    } else if (BINDABLE.test(code) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      justBound.current = true;
      waitFor(undefined);
      setReport(bind(waiting, code, event));
    } else {
      setReport({ message: words.reserved });
    }
  };
  const reset = (): void => {
    bindings.update(() => ({ ...USUAL_BINDINGS }));
    setReport({ message: words.wasReset });
  };

  const keyButton = (code: string, place: Place): JSX.Element => (
    <button
      key={place.index}
      type="button"
      class={report?.places?.some((each) => isSame(place, each)) ? "key changed" : "key"}
      aria-label={words.binding(nameOfPlace(place), nameOfKey(code))}
      aria-pressed={isSame(place, waiting)}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        ask(isSame(place, waiting) ? undefined : place);
      }}
      onBlur={() => waiting && ask(undefined)}
      onKeyDown={onKeyDown}
      // In Firefox a Space presses a button as it comes up.
      onKeyUp={(event) => justBound.current && event.preventDefault()}
    >
      {isSame(place, waiting) ? "…" : nameOfKey(code)}
    </button>
  );
  return (
    <section class="key-settings">
      <div class="field">
        <h3>{words.title}</h3>
        <Button kind="quiet" icon="restart" label={words.reset} onPress={reset} />
      </div>
      <p class={report ? "key-report news" : "key-report"} role="status">
        {report?.message ?? words.hint}
      </p>
      <div class="key-row hint" aria-hidden="true">
        <span />
        {KEY_DIRECTIONS.map((heading) => (
          <span key={heading}>{words.headings[heading]}</span>
        ))}
      </div>
      {ACTIONS.map((action) => (
        <div key={action} class="key-row">
          <span>{nameOfAction(action)}</span>
          {bindings.value.keys[action].map((code, index) => keyButton(code, { action, index }))}
        </div>
      ))}
    </section>
  );
}

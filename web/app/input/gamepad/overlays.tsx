// What only a gamepad's user sees: the legend, and dialogs of buttons in place of lists and text fields.

import type { ReadonlySignal } from "@preact/signals";
import { type ComponentChildren, type JSX, render } from "preact";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import "./gamepad.css";

const LEGENDS = {
  menu: { A: "choose", B: "back", Select: "settings" },
  inner: { A: "choose", B: "back" },
  surface: { A: "draw", X: "erase", B: "back" },
} as const;

export type LegendKind = keyof typeof LEGENDS;

/** What the buttons do just now, at the foot of the screen. */
function Legend({ kind }: { readonly kind: ReadonlySignal<LegendKind | undefined> }): JSX.Element | null {
  if (!kind.value) return null;
  return (
    <p class="pad-legend" aria-hidden="true">
      {Object.entries(LEGENDS[kind.value]).map(([button, does]) => (
        <span key={button}>
          <kbd>{button}</kbd>
          {text.controls.gamepad.legend[does]}
        </span>
      ))}
    </p>
  );
}

/** Shows the legend until `signal` aborts. */
export function showLegend(kind: ReadonlySignal<LegendKind | undefined>, signal: AbortSignal): void {
  const root = document.body.appendChild(document.createElement("div"));
  render(<Legend kind={kind} />, root);
  signal.addEventListener("abort", () => root.remove());
}

const LETTERS = [..."1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_."];
const DIGITS = LETTERS.slice(0, 10);

/** Tells the page, as the browser would, that a control has a new value. */
export function reportChange(control: HTMLElement, types = ["input", "change"]): void {
  for (const type of types) control.dispatchEvent(new Event(type, { bubbles: true }));
}

function openOver(control: HTMLSelectElement | HTMLInputElement): {
  readonly dialog: HTMLDialogElement;
  show(children: ComponentChildren): void;
} {
  const title = control.getAttribute("aria-label") ?? control.labels?.[0]?.firstChild?.textContent ?? "";
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "card settings picker";
  dialog.setAttribute("aria-label", title);
  // The screen may change under it, as when a round begins.
  const watcher = new MutationObserver(() => control.isConnected || dialog.close());
  watcher.observe(document.body, { childList: true, subtree: true });
  dialog.addEventListener("close", () => {
    watcher.disconnect();
    render(null, dialog);
    dialog.remove();
  });
  const show = (children: ComponentChildren): void => {
    render(
      <>
        <header>
          <h2>{title}</h2>
          <Button label={text.settings.done} onPress={() => dialog.close()} />
        </header>
        {children}
      </>,
      dialog,
    );
    if (dialog.open) return;
    dialog.showModal();
    const current = dialog.querySelector<HTMLElement>("[aria-current=true]");
    current?.focus({ preventScroll: true });
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  return { dialog, show };
}

export function pickOption(select: HTMLSelectElement): void {
  const { dialog, show } = openOver(select);
  const pick = ({ index, selected }: HTMLOptionElement): void => {
    dialog.close();
    select.selectedIndex = index;
    if (!selected) reportChange(select);
  };
  show(
    <div class="picker-options">
      {[...select.options].map((option) => (
        <button
          key={option.index}
          type="button"
          class={option.selected ? "button primary" : "button"}
          aria-current={option.selected}
          disabled={option.disabled}
          onClick={() => pick(option)}
        >
          {option.label}
        </button>
      ))}
    </div>,
  );
}

export function pickLetters(input: HTMLInputElement): void {
  const { dialog, show } = openOver(input);
  const isNumber = input.type === "number";
  const type = (value: string): void => {
    if (input.maxLength >= 0 && value.length > input.maxLength) return;
    input.value = value;
    reportChange(input, ["input"]);
    showKeys();
  };
  const showKeys = (): void =>
    show(
      <div class="picker-letters">
        <output>{input.value}</output>
        {(isNumber ? DIGITS : LETTERS).map((letter, index) => (
          <button
            key={letter}
            type="button"
            class="button"
            aria-current={index === 0}
            onClick={() => type(input.value + letter)}
          >
            {letter}
          </button>
        ))}
        <div class="card-buttons">
          {!isNumber && <Button label={text.controls.keyNames.Space} onPress={() => type(`${input.value} `)} />}
          <Button
            label={text.controls.keyNames.Backspace}
            onPress={() => type([...input.value].slice(0, -1).join(""))}
          />
        </div>
      </div>,
    );
  dialog.addEventListener("close", () => reportChange(input, ["change"]));
  showKeys();
}

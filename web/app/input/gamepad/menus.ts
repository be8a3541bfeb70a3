// What a gamepad's buttons do to the control that has the focus.

import type { Heading } from "../../cabinet.ts";
import { controls, focused, focusOn, moveFocus } from "./focus.ts";
import { announce, pickLetters, pickOption } from "./pickers.tsx";
import type { PadButton } from "./reader.ts";

/** A slider with more steps than this is crossed in this many. */
const MOST_STEPS = 40;
/** The keys that buttons stand for on a surface that takes the keyboard for itself, as the editor's board does. */
const KEYS: Partial<Record<PadButton, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  a: "Enter",
  x: "Delete",
  lb: "-",
  rb: "+",
};

/** Such a surface, from the A that enters it to the B that leaves it. */
let entered: HTMLElement | undefined;

export function isInSurface(): boolean {
  if (entered !== document.activeElement) entered = undefined;
  return entered !== undefined;
}

export function leaveSurface(): void {
  entered = undefined;
}

export function sendToSurface(type: "keydown" | "keyup", button: PadButton): void {
  const key = KEYS[button];
  if (key) entered?.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }));
}

function isSlider(element: unknown): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "range";
}

export function move(heading: Heading): void {
  const slider = focused();
  if (!isSlider(slider) || heading === "up" || heading === "down") {
    moveFocus(heading);
    return;
  }
  const stride = Math.max(Number(slider.step) || 1, (Number(slider.max) - Number(slider.min)) / MOST_STEPS);
  slider.valueAsNumber += heading === "left" ? -stride : stride;
  announce(slider);
}

export function choose(): void {
  const control = focused();
  if (control instanceof HTMLSelectElement) {
    pickOption(control);
  } else if (isSlider(control)) {
    // Left and right are the slider's, so this is the way to what stands beside it.
    const all = controls();
    focusOn(all[(all.indexOf(control) + 1) % all.length]);
  } else if (control instanceof HTMLInputElement && /^(text|search|number)$/.test(control.type)) {
    if (!control.readOnly) pickLetters(control);
  } else if (control?.matches("[role=application]")) {
    entered = control;
  } else {
    control?.click();
  }
}

/** Says whether there were tabs to turn. */
export function turnTab(by: number): boolean {
  const tabs = controls().filter((each) => each.matches("[role=tab]"));
  const tab = tabs.at((tabs.findIndex((each) => each.matches("[aria-selected=true]")) + by) % tabs.length);
  tab?.click();
  focusOn(tab);
  return tab !== undefined;
}

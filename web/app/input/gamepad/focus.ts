// Moves the focus among whatever controls are on screen, so that no page has to know about gamepads.

import type { Heading } from "../../cabinet.ts";
import { nearest } from "./nearest.ts";

const CONTROLS = "button, a[href], input, select, textarea, summary, [tabindex='0']";
/** Where the focus starts: on the first of these that the screen has. */
const OPENERS = ["[aria-current]", "[aria-selected=true]", ".invitation", ".primary", ".desk .button"];
const SCROLL_STEP = 120;

let last: { readonly element: HTMLElement; readonly box: DOMRect } | undefined;
/** The last step, which the opposite direction undoes. */
let step: { readonly from: HTMLElement; readonly to: HTMLElement; readonly back: Heading } | undefined;

const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

function scope(): HTMLElement {
  return topDialog() ?? document.body;
}

export function controls(): HTMLElement[] {
  return [...scope().querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.matches(":disabled, details:not([open]) > :not(summary) *") &&
      !element.closest("[aria-hidden=true], [inert]"),
  );
}

export function focused(): HTMLElement | undefined {
  const element = document.activeElement;
  return element instanceof HTMLElement && element.matches(CONTROLS) && !element.matches(":disabled")
    ? element
    : undefined;
}

export function focusOn(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  if (!element || element !== document.activeElement) return;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  last = { element, box: element.getBoundingClientRect() };
}

/** For a new screen, which `keepsOwn` focus if it has placed it. */
export function forgetFocus(keepsOwn: boolean): void {
  last = step = undefined;
  if (!keepsOwn && !topDialog()) focused()?.blur();
}

/** Sees that something has the focus: what had it, or what took its place, or the screen's first choice. */
export function keepFocus(): void {
  if (focused()) return;
  const all = controls();
  if (last) {
    const { element, box } = last;
    const distance = (each: HTMLElement): number => {
      const { x, y } = each.getBoundingClientRect();
      return Math.hypot(x - box.x, y - box.y);
    };
    focusOn(all.includes(element) ? element : all.sort((a, b) => distance(a) - distance(b))[0]);
  } else {
    const openers = OPENERS.flatMap((opener) => all.filter((each) => each.matches(opener)));
    focusOn(openers[0] ?? all[0]);
  }
}

function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

function scrollerOf(element: Element | null | undefined): Element | undefined {
  if (!element) return undefined;
  return scrolls(element) ? element : scrollerOf(element.parentElement);
}

export function scroll(pixels: number): void {
  const scroller = scrollerOf(focused()) ?? [...scope().querySelectorAll("main, main > *, dialog > *")].find(scrolls);
  scroller?.scrollBy(0, pixels);
}

/** A switch is small and far to one side, so it stands for its whole row. */
function boxOf(element: HTMLElement): DOMRect {
  return ((element.matches("[type=checkbox]") && element.closest("label")) || element).getBoundingClientRect();
}

export function moveFocus(heading: Heading): void {
  const from = focused();
  if (!from) return;
  const others = controls().filter((each) => each !== from);
  const among = (some: HTMLElement[]): HTMLElement | undefined => some[nearest(boxOf(from), some.map(boxOf), heading)];
  const undone = step?.to === from && step.back === heading && others.includes(step.from) ? step.from : undefined;
  // What has scrolled under a header comes before the header.
  const scroller = scrollerOf(from.parentElement);
  const to = undone ?? among(others.filter((each) => scroller?.contains(each))) ?? among(others);
  if (to) {
    step = { from, to, back: OPPOSITE[heading] };
    focusOn(to);
  } else if (heading === "up" || heading === "down") {
    scroll(heading === "up" ? -SCROLL_STEP : SCROLL_STEP);
  }
}

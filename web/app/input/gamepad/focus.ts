// Moves the focus among whatever controls are on screen, so that no page has to know about gamepads.

import type { Direction } from "../../../engine/index.ts";

const CONTROLS = "button, a[href], input, select, textarea, summary, [tabindex='0']";
/** Where the focus starts: on the first of these that the screen has. */
const OPENERS = ["[aria-current]", "[aria-selected=true]", ".start-button", ".primary", ".speed-panel .button"];
const SCROLL_STEP = 120;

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

type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** Neighbours may overlap by this many pixels, and still count as one beyond the other. */
const OVERLAP = 8;
/** Sideways, the focus keeps to its row while there is one. Up and down it takes the next row, to skip none. */
const ASIDE_COST = { sideways: 30, upright: 0.08 };
const OFF_CENTRE_COST = 0.01;

/** The box as seen when facing that way: where it begins and ends ahead, and where across. */
function facing({ left, top, right, bottom }: Box, direction: Direction): readonly number[] {
  return {
    right: [left, right, top, bottom],
    left: [-right, -left, top, bottom],
    down: [top, bottom, left, right],
    up: [-bottom, -top, left, right],
  }[direction];
}

/** The index of the box that comes next in that direction, or -1. */
export function nearest(from: Box, boxes: readonly Box[], direction: Direction): number {
  const [, front, low, high] = facing(from, direction);
  const sideways = direction === "left" || direction === "right";
  const costs = boxes.map((box) => {
    const [near, , start, end] = facing(box, direction);
    const ahead = near - front;
    const aside = Math.max(0, start - high + OVERLAP, low - end + OVERLAP);
    if (ahead < -OVERLAP) return Infinity;
    const offCentre = Math.abs(start + end - low - high) / 2;
    return Math.max(0, ahead) + aside * ASIDE_COST[sideways ? "sideways" : "upright"] + offCentre * OFF_CENTRE_COST;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}

export class FocusNavigator {
  #last: { readonly element: HTMLElement; readonly box: DOMRect } | undefined;
  /** The last step, which the opposite direction undoes. */
  #step: { readonly from: HTMLElement; readonly to: HTMLElement; readonly back: Direction } | undefined;

  focus(element: HTMLElement | undefined): void {
    element?.focus({ preventScroll: true });
    if (!element || element !== document.activeElement) return;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#last = { element, box: element.getBoundingClientRect() };
  }

  /** For a new screen, which `keepsOwn` focus if it has placed it. */
  reset(keepsOwn: boolean): void {
    this.#last = this.#step = undefined;
    if (!keepsOwn && !topDialog()) focused()?.blur();
  }

  /** Sees that something has the focus: what had it, or what took its place, or the screen's first choice. */
  keep(): void {
    if (focused()) return;
    const all = controls();
    if (this.#last) {
      const { element, box } = this.#last;
      const distance = (each: HTMLElement): number => {
        const { x, y } = each.getBoundingClientRect();
        return Math.hypot(x - box.x, y - box.y);
      };
      this.focus(all.includes(element) ? element : all.sort((a, b) => distance(a) - distance(b))[0]);
    } else {
      const openers = OPENERS.flatMap((opener) => all.filter((each) => each.matches(opener)));
      this.focus(openers[0] ?? all[0]);
    }
  }

  move(direction: Direction): void {
    const from = focused();
    if (!from) return;
    const others = controls().filter((each) => each !== from);
    const among = (some: HTMLElement[]): HTMLElement | undefined =>
      some[nearest(boxOf(from), some.map(boxOf), direction)];
    const undone =
      this.#step?.to === from && this.#step.back === direction && others.includes(this.#step.from)
        ? this.#step.from
        : undefined;
    // What has scrolled under a header comes before the header.
    const scroller = scrollerOf(from.parentElement);
    const to = undone ?? among(others.filter((each) => scroller?.contains(each))) ?? among(others);
    if (to) {
      this.#step = { from, to, back: OPPOSITE[direction] };
      this.focus(to);
    } else if (direction === "up" || direction === "down") {
      scroll(direction === "up" ? -SCROLL_STEP : SCROLL_STEP);
    }
  }
}

// Buttons under fingers. A browser clicks only for a finger that was alone, and in a game the other thumb is busy.

/** A button that the keyboard skips only stands for the board behind it. */
const CONTROLS = 'button:not([tabindex="-1"]), [role=tab], a, input, select, textarea, label, summary';

export function controlAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
}

function isOver(control: Element, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Gives each finger that lifts from a control one click, and none to a finger that swiped. */
export class ButtonPresses {
  readonly #presses = new Map<number, { readonly control: HTMLElement; isAlone: boolean }>();
  /** Whether a click that the browser sends now is one too many. */
  #isSpent = false;

  constructor(target: HTMLElement, signal: AbortSignal) {
    const early = { capture: true, signal };
    target.addEventListener("pointerdown", () => this.#noteArrival(), early);
    // A control that acts as the finger lands stops this event, and needs no click.
    target.addEventListener("pointerdown", (event) => this.#land(event), { signal });
    target.addEventListener("pointerup", (event) => this.#lift(event), { signal });
    target.addEventListener("pointercancel", ({ pointerId }) => this.#presses.delete(pointerId), { signal });
    target.addEventListener("click", (event) => this.#dropSpentClick(event), early);
  }

  /** The finger has swiped, so it presses nothing. */
  cancel(pointerId: number): void {
    this.#presses.delete(pointerId);
    this.#isSpent = true;
  }

  #noteArrival(): void {
    this.#isSpent = false;
    for (const press of this.#presses.values()) press.isAlone = false;
  }

  #land(event: PointerEvent): void {
    const control = controlAt(event);
    if (control && event.pointerType === "touch")
      this.#presses.set(event.pointerId, { control, isAlone: event.isPrimary });
  }

  #lift(event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    this.#presses.delete(event.pointerId);
    if (!press || press.isAlone || !isOver(press.control, event)) return;
    press.control.click();
    this.#isSpent = true;
  }

  /** A click from a key, a screen reader or `click()` has no `detail`. */
  #dropSpentClick(event: MouseEvent): void {
    if (!this.#isSpent || event.detail === 0) return;
    event.stopPropagation();
    event.preventDefault();
  }
}

// Moves a start card up or down, off what the players need to see.

/** A square on the canvas, in CSS pixels. Hiding it costs its `weight`. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly weight: number;
}

/** The least gap between the card and the canvas's edge. */
const MARGIN = 6;

/** The card is positioned relatively, in a parent that covers the canvas. It moves as little as it can. */
export function slideClear(card: HTMLElement, spots: readonly Spot[]): void {
  const { offsetLeft: left, offsetWidth: width, offsetHeight: height } = card;
  const usual = card.offsetTop - (Number.parseInt(card.style.top, 10) || 0);
  const lowest = (card.parentElement as HTMLElement).clientHeight - height - MARGIN;
  const inLine = spots.filter(({ x, radius }) => x + radius > left && x - radius < left + width);
  const hidden = (top: number): number =>
    inLine.reduce((sum, { y, radius, weight }) => {
      const overlap = Math.min(y + radius, top + height) - Math.max(y - radius, top);
      return sum + weight * Math.max(0, Math.floor(overlap));
    }, 0);
  const [best] = [usual, ...inLine.flatMap(({ y, radius }) => [y - radius - height, y + radius])]
    .map((top) => (top === usual ? top : Math.round(Math.max(MARGIN, Math.min(top, lowest)))))
    .sort((a, b) => hidden(a) - hidden(b) || Math.abs(a - usual) - Math.abs(b - usual));
  card.style.top = `${best - usual}px`;
}

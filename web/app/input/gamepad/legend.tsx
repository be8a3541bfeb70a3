import { render } from "preact";
import { text } from "../../language/index.ts";
import "./gamepad.css";

const LEGENDS = {
  menu: { A: "choose", B: "back", Select: "settings" },
  inner: { A: "choose", B: "back" },
  surface: { A: "draw", X: "erase", B: "back" },
} as const;

export type LegendKind = keyof typeof LEGENDS;

const root = document.body.appendChild(document.createElement("div"));
let shown = "";

/** What the buttons do just now, at the foot of the screen. */
export function showLegend(kind: LegendKind | undefined): void {
  const words = text.controls.gamepad.legend;
  const entries = Object.entries(kind ? LEGENDS[kind] : {}).map(([button, does]) => [
    button,
    words[does as keyof typeof words],
  ]);
  if (entries.join() === shown) return;
  shown = entries.join();
  render(
    kind && (
      <p class="pad-legend" aria-hidden="true">
        {entries.map(([button, does]) => (
          <span key={button}>
            <kbd>{button}</kbd>
            {does}
          </span>
        ))}
      </p>
    ),
    root,
  );
}

// What is wrong with the screen that shows, as a list of sentences.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { User } from "./user.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds with its default rules. Its source is evaluated, which no content security policy forbids. */
export async function violations({ page }: User): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} (${node.any[0]?.message})`),
    );
  });
}

interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Gives the window a notch and a home bar. The styles read them through these four properties only. */
export function setInsets({ page }: User, insets: Insets) {
  return page.evaluate((insets) => {
    for (const [side, size] of Object.entries(insets))
      document.documentElement.style.setProperty(`--safe-${side}`, `${size}px`);
  }, insets);
}

/**
 * What scrolls sideways, leaves the safe area, is cut off or covered, or is too small for a finger; and a
 * card that scrolls or lies over the bar.
 */
export function misfits({ page }: User): Promise<string[]> {
  return page.evaluate(async () => {
    // Observers are told in the order they were made, so the page's own have dealt with a new size by then.
    await new Promise<void>((done) => new ResizeObserver((_, self) => done(self.disconnect())).observe(document.body));
    const LEAST_TARGET = 44;
    const CONTROLS = "button, select, textarea, input, a[href], summary";
    /** These scroll sideways on purpose. */
    const STRIPS = ".bench-table, .editor-warnings";
    const root = getComputedStyle(document.documentElement);
    const inset = (side) => Number.parseFloat(root.getPropertyValue(`--safe-${side}`)) || 0;
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const found = new Set<string>();
    const report = (fault, element) =>
      found.add(
        `${fault}: ${element.localName}.${element.className} ${element.ariaLabel ?? element.textContent}`.slice(0, 90),
      );
    const scrolls = (element) =>
      element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
    const scrollerOf = (element) => element && (scrolls(element) ? element : scrollerOf(element.parentElement));
    const hasWords = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const all = [scope, ...scope.querySelectorAll("*")].filter(
      (element) =>
        element instanceof HTMLElement &&
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest(".unseen, [aria-hidden=true], option"),
    );

    for (const element of all) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
      const isControl = element.matches(CONTROLS);
      const tooWide = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
      const tooHigh = element.scrollHeight > element.clientHeight + 2 && overflowY === "hidden";
      const mayShorten = textOverflow === "ellipsis" || element.matches(`${STRIPS}, input, select`);
      if (tooWide && !mayShorten && (overflowX !== "visible" || isControl || hasWords(element)))
        report("too wide", element);
      if (tooHigh && element.textContent) report("cut off", element);
      if (element.closest(STRIPS) || !(isControl || hasWords(element) || element.matches("canvas, .card"))) continue;

      const scroller = scrollerOf(element.parentElement);
      if (scroller) element.scrollIntoView({ block: "center" });
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const outAcross = left < inset("left") - 0.5 || right > innerWidth - inset("right") + 0.5;
      const outDown = top < inset("top") - 0.5 || bottom > innerHeight - inset("bottom") + 0.5;
      if (outAcross || (outDown && !(scroller && bottom - top > scroller.clientHeight / 2))) report("outside", element);
      if (!isControl || element.matches(".start-button")) continue;

      const target = element.closest("label") ?? element;
      const { width, height } = target.getBoundingClientRect();
      if (matchMedia("(pointer: coarse)").matches && Math.min(width, height) < LEAST_TARGET - 0.5)
        report(`${Math.round(width)}×${Math.round(height)}`, target);
      const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isAside = element.closest(":disabled") || uppermost?.closest(".notice, .editor-note");
      if (!target.contains(uppermost) && !isAside) report("covered", element);
    }
    const [card, bar] = [".dimmed .card", ".bar"].map((selector) => scope.querySelector(selector));
    if (card) {
      const [own, other] = [card, bar].map((element) => element.getBoundingClientRect());
      if (own.top < other.bottom - 0.5 && own.left < other.right - 0.5) report("over the bar", card);
      if (scrolls(card)) report(`scrolls by ${card.scrollHeight - card.clientHeight}`, card);
    }
    for (const element of all) element.scrollTop = 0;
    return [...found];
  });
}

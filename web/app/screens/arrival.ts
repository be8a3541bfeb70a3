// What follows every change of screen: the document's title, and the focus.

import { useLayoutEffect } from "preact/hooks";
import type { Arcade } from "../flow/arcade.ts";
import { text } from "../language/index.ts";

/**
 * The focus goes to a card or a heading and never to a button, so that Space still means "go on" and Tab leads to what
 * is new. A control that outlives the change keeps it, unless a card now covers the game.
 */
function placeFocus(): void {
  const focused = document.activeElement;
  if (document.querySelector("dialog[open]")) return;
  const card = document.querySelector<HTMLElement>(".overlay .card");
  if (card ? card.contains(focused) : focused && focused !== document.body) return;
  const target = card ?? document.querySelector<HTMLElement>("main h1");
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  // A card that has yet to appear cannot take it.
  if (card && document.activeElement !== card)
    card.parentElement?.addEventListener("animationend", placeFocus, { once: true });
}

export function useArrival({ screen, play, page, waitMs }: Arcade): void {
  useLayoutEffect(() => {
    const name = document.querySelector("main h1")?.textContent;
    const title = (play || page) && name ? text.title(name) : text.name;
    if (document.title !== title) document.title = title;
  });
  useLayoutEffect(placeFocus, [screen, play, page, waitMs > 0]);
}

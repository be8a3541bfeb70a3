// What a visitor sees: the board, a card over it while nothing moves, and a bar. It lives in a shadow root.

import type { SnakeGame } from "../../engine/index.ts";
import { clamp } from "../../paint/motion.ts";
import { skinOf } from "../../paint/snake/skins.ts";
import { nameOf, type Show } from "./shows.ts";
import { STYLES } from "./styles.ts";
import { WORDS } from "./words.ts";

export type Action = keyof typeof WORDS.actions;

export interface Card {
  readonly title: string;
  readonly detail?: string;
}

export interface ViewState {
  /** What the button does. There is none once the game is gone. */
  readonly action: Action | undefined;
  readonly card: Card | undefined;
  /** Whether fingers steer, and so do not scroll the page. */
  readonly isSteered: boolean;
  readonly hasBomb: boolean;
  /** For a screen reader. */
  readonly news: string;
}

const ICONS: Record<Action, string> = {
  play: "M8.5 6v12l9.5-6z",
  pause: "M8.5 6v12M15.5 6v12",
  again: "M5.5 13a6.7 6.7 0 1 0 2.2-5.8L5 9.5M5 4.8v4.7h4.7",
};
/** In CSS pixels, for an element that takes its width from its content. */
const NATURAL_WIDTH = 480;
/** More do not fit in the bar of a phone. */
const MOST_SCORES = 4;

function filled<Made extends Element>(element: Made, attributes: object, children: (Node | string)[]): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: object = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag: string, attributes: object = {}, ...children: Node[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function icon(): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path"));
}

/** Writing the same text again would have a screen reader say it again. */
function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function sizerFor({ game }: Show): SVGElement {
  const height = NATURAL_WIDTH * clamp(game.height / game.width, 1 / 2, 4 / 3);
  const viewBox = `0 0 ${NATURAL_WIDTH} ${height}`;
  return svg("svg", { class: "sizer", width: NATURAL_WIDTH, height, viewBox, "aria-hidden": true });
}

function scoreLabels(show: Show): Element[][] {
  const { game, players } = show;
  if (game.kind !== "snake" || game.snakes.length === 1) return [[html("span", { class: "name" }, WORDS.score)]];
  return game.snakes.slice(0, MOST_SCORES).map((_, snake) => {
    const dot = html("span", { class: "dot" });
    dot.style.background = skinOf(players?.at(snake)?.colour ?? snake).back;
    return [dot, html("span", { class: "unseen" }, nameOf(show, snake))];
  });
}

export class View {
  readonly host = document.createElement("ouro-player");
  /** Takes the focus, the keys and the fingers. */
  readonly frame: HTMLElement;
  readonly canvas = html("canvas", { "aria-hidden": true });
  readonly board = html("div", { class: "board" });
  /** A player puts the canvas in here, under the card. */
  readonly stage = html("div");
  readonly button = html("button", { type: "button" }, icon());
  readonly bomb = html("button", { type: "button", class: "bomb" }, WORDS.bomb);
  readonly slider = html("input", { type: "range", "aria-label": WORDS.position });
  readonly #show: Show;
  readonly #title = html("div", { class: "title" });
  readonly #detail = html("div", { class: "detail", id: "detail" });
  readonly #card = html("div", { class: "card" }, icon(), html("div", {}, this.#title, this.#detail));
  readonly #news = html("div", { class: "unseen", role: "status" });
  readonly #scores: Element[] = [];
  /** Only under Battlesnake's rules. */
  readonly #healths: Element[] = [];
  #shown = "";
  #tick: number | undefined;

  constructor(show: Show) {
    const { by, game, ticks } = show;
    this.#show = show;
    const scores = html("div", { class: "scores" });
    for (const label of scoreLabels(show)) {
      const value = html("b");
      this.#scores.push(value);
      const score = html("span", { class: "score" }, ...label, " ", value);
      if (game.kind === "snake" && game.snakes[0].health !== undefined) {
        const health = html("span");
        this.#healths.push(health);
        const heart = html("span", { role: "img", "aria-label": WORDS.health }, "\u2665\ufe0e");
        score.append(html("span", { class: "health" }, heart, health));
      }
      scores.append(score);
    }
    this.slider.max = String(ticks ?? 0);
    this.board.append(this.stage, this.#card);
    const name = WORDS.games[game.kind];
    const attributes = {
      class: `frame ${game.kind}`,
      lang: "en",
      tabindex: 0,
      // A screen reader keeps the arrow keys for itself, except in an application.
      role: by === "person" ? "application" : "group",
      "aria-label": { person: name, bot: WORDS.byBot(name), replay: WORDS.replayOf(name) }[by],
      "aria-describedby": "detail",
    };
    const bar = html("div", { class: "bar" }, this.button, by === "replay" ? this.slider : this.bomb, scores);
    this.frame = html("div", attributes, this.board, bar, this.#news);

    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    const root = this.host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(sizerFor(show), this.frame);
  }

  get hasFocus(): boolean {
    return this.frame.matches(":focus-within");
  }

  focus(): void {
    this.frame.focus({ preventScroll: true });
  }

  /** Shows the scores and a replay's position, and places the card. */
  readGame(): void {
    const { game, ticks } = this.#show;
    for (const [snake, element] of this.#scores.entries()) {
      const isAmongOthers = game.kind === "snake" && this.#scores.length > 1;
      write(element, WORDS.number(isAmongOthers ? game.snakes[snake].score : game.score));
    }
    for (const [snake, element] of this.#healths.entries()) {
      const { alive, health = 0 } = (game as SnakeGame).snakes[snake];
      write(element, WORDS.number(alive ? health : 0));
    }
    // The card moves up when the first snake is low on the board.
    this.board.classList.toggle("low", game.kind === "snake" && game.snakes[0].head.y > game.height * 0.6);
    if (ticks === undefined || game.tick === this.#tick) return;
    this.#tick = game.tick;
    this.slider.value = String(game.tick);
    this.slider.setAttribute("aria-valuetext", WORDS.tickOf(game.tick, ticks));
  }

  render(state: ViewState): void {
    const shown = JSON.stringify(state);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const { action, card, isSteered, hasBomb, news } = state;
    this.frame.classList.toggle("steered", isSteered);
    this.#card.hidden = !card;
    this.bomb.hidden = !hasBomb;
    this.button.hidden = this.slider.hidden = !action;
    this.button.title = this.button.ariaLabel = action ? WORDS.actions[action] : "";
    for (const each of this.frame.querySelectorAll(".icon")) {
      each.toggleAttribute("hidden", !action);
      if (action) each.firstElementChild?.setAttribute("d", ICONS[action]);
    }
    write(this.#title, card?.title ?? "");
    write(this.#detail, card?.detail ?? "");
    write(this.#news, news);
  }
}

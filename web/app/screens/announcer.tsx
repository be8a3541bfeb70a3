import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { everyFrame } from "../../player/frames.ts";
import type { Arcade } from "../flow/arcade.ts";
import { text } from "../language/index.ts";

/** A screen reader needs about this long to say a score, and a queue of old ones helps nobody. */
const SCORE_EVERY_MS = 3000;
const NEWS_EVERY_MS = 1000;

/** The card at the end of a game is an alert, and speaks for itself. */
function stateOf({ screen, play, waitMs }: Arcade): string {
  if (!play) return "";
  const { title, outcome, remote } = play.session;
  if (screen === "ready") return text.announce.ready(title);
  if (screen === "paused") return text.announce.paused;
  if (screen === "playing") return text.announce.playing;
  return waitMs > 0 || remote ? outcome : "";
}

/** Gives what writes into a live region, at most once in `everyMs`. Emptying it is silent, so that is never put off. */
function throttled(region: Element, everyMs: number): (words: string, ms: number) => void {
  let sinceMs = everyMs;
  return (words, ms) => {
    sinceMs += ms;
    if (words === region.textContent || (words && sinceMs < everyMs)) return;
    region.textContent = words;
    if (words) sinceMs = 0;
  };
}

/** Tells a screen reader what the canvas shows. It is always there, since a live region that is new says nothing. */
export function Announcer({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  const regions = useRef<HTMLDivElement>(null);
  const inGame = arcade.play !== undefined;
  useLayoutEffect(() => {
    const { children } = regions.current as HTMLElement;
    const [state, news, score] = [0, NEWS_EVERY_MS, SCORE_EVERY_MS].map((ms, n) => throttled(children[n], ms));
    const tell = (ms: number): void => {
      const session = arcade.screen === "playing" ? arcade.play?.session : undefined;
      const points = session && !session.playsItself && !session.remote ? session.game.score : 0;
      state(stateOf(arcade), ms);
      news(session?.news ?? "", ms);
      score(points > 0 ? text.announce.score(points) : "", ms);
    };
    tell(0);
    return inGame ? everyFrame(tell) : undefined;
  }, [arcade, inGame]);
  return (
    <div ref={regions} class="unseen announcer">
      <p aria-live="polite" />
      <p aria-live="polite" />
      <p aria-live="polite" />
    </div>
  );
}

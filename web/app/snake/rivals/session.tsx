import type { ComponentChildren, JSX } from "preact";
import type { SnakeGame } from "../../../engine/index.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import type { Ending, Link, Session } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { Icon } from "../../screens/icons.tsx";
import type { Moment } from "../session.tsx";
import { Swatch } from "../status/icons.tsx";
import { rank, Standings } from "../status/standings.tsx";
import { Contest } from "./contest.ts";
import { type Match, matchOf, roundOptions, withWins } from "./match.ts";
import { controlsOf } from "./seating.tsx";
import { roundOutcome, roundTitle } from "./verdict.ts";

/** Once only bots are left, the round is played out this much faster. */
const HURRY = 8;
const NAMED_TICKS = 8;

/** One round of a match. */
export class Round extends Contest {
  readonly #link: Link;
  readonly #match: Match;

  constructor(link: Link, mixer: Mixer, game?: SnakeGame) {
    const match = matchOf(link);
    super(
      { options: roundOptions(link, match), title: () => text.rivals.title, people: match.people, game },
      () => match.strength,
      mixer,
    );
    this.#link = link;
    this.#match = match;
  }

  get #own(): number | undefined {
    return this.people === 1 ? 0 : undefined;
  }

  get #wins(): number[] {
    return this.#match.wins.map((wins, snake) => wins + Number(snake === this.game.winner));
  }

  readonly Scores = (): JSX.Element => (
    <ul class="wins" aria-label={text.rivals.roundsWon}>
      {this.#wins.map((wins, snake) => (
        <li key={snake}>
          <Swatch snake={snake} />
          <span class="unseen">{this.nameOf(snake)}</span>
          {text.number(wins)}
          <Icon name="crown" />
        </li>
      ))}
    </ul>
  );

  override get hints(): Session["hints"] {
    if (this.people === 1) return super.hints;
    const hint = text.rivals.keysHint(controlsOf(this.people));
    return { keys: hint, touch: hint };
  }

  /** The scores, which decide a round that runs out of time. */
  protected override gauges(): ComponentChildren {
    return this.game.snakes.map(({ alive, score }, snake) => (
      <li key={snake} class={alive ? "chip" : "chip out"}>
        <Swatch snake={snake} />
        <span class="unseen">{this.nameOf(snake)}</span>
        {text.number(score)}
      </li>
    ));
  }

  protected override moment(): Partial<Moment> {
    const tag = (snake: number): string =>
      this.people > 1 && snake < this.people ? controlsOf(this.people)[snake] : this.nameOf(snake);
    return this.game.tick > NAMED_TICKS ? {} : { names: this.game.snakes.map((_, snake) => tag(snake)) };
  }

  override advance(ms: number): void {
    super.advance(this.game.snakes.slice(0, this.people).some(({ alive }) => alive) ? ms : ms * HURRY);
  }

  override get outcome(): string {
    return roundOutcome(this.game, this.#own, this.#match.target);
  }

  /** A round that has ended stands, so a restart goes on from it. */
  get again(): Link | undefined {
    return this.game.status === "running" ? undefined : this.ending.next?.link;
  }

  get ending(): Ending {
    const words = text.rivals;
    const { winner } = this.game;
    const wins = this.#wins;
    const decided = wins.includes(this.#match.target);
    return {
      title: roundTitle(this.game, this.#own, decided, (snake) => this.nameOf(snake)),
      Result: () => <Standings rows={rank(wins, (snake) => this.nameOf(snake))} marked={winner} />,
      next: decided
        ? { label: words.rematch, link: withWins(this.#link) }
        : { label: words.nextRound, link: withWins(this.#link, wins) },
    };
  }
}

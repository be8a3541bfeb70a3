import type { ComponentChildren, JSX } from "preact";
import type { SnakeGame, Strength } from "../../../engine/index.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import type { Ending, GameModule, Link, Resumed, SettingsProps } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { numberIn } from "../../link.ts";
import { useSignal } from "../../signal.ts";
import { ModeSelect } from "../modes/mode-select.tsx";
import { variantOf } from "../modes/rules.ts";
import { arenaKey } from "../records.ts";
import { Contest } from "../rivals/contest.ts";
import { rank, type Standing, Standings } from "../status/standings.tsx";
import { arenaOptions } from "./options.ts";

/** The bots take these in turn. */
const STRENGTHS: readonly Strength[] = ["easy", "medium", "easy", "medium", "medium", "hard"];
const LEADERS = 5;

/** The player among hundreds of bots, for three minutes. */
class Arena extends Contest {
  /** A death takes the score away, but not the record that it had made. */
  record = 0;

  constructor(link: Link, mixer: Mixer, resumed?: Resumed<SnakeGame>) {
    const { rules, link: variant } = variantOf(link);
    const options = { ...arenaOptions(rules), seed: numberIn(link.seed) };
    const recordKey = arenaKey(variant);
    super(
      { options, title: () => text.rivals.arena, recordKey, ...resumed },
      (bot) => STRENGTHS[bot % STRENGTHS.length],
      mixer,
    );
    this.record = resumed?.score ?? 0;
    this.ticked.listen(() => {
      this.record = Math.max(this.record, this.game.score);
    });
  }

  /** The leaders, and the player below them if not among them. */
  #standings(): Standing[] {
    const scores = this.game.snakes.map(({ score }) => score);
    return rank(scores, (snake) => this.nameOf(snake)).filter(({ snake }, index) => index < LEADERS || snake === 0);
  }

  readonly Hud = (): JSX.Element => {
    useSignal(this.ticked);
    return (
      <section class="leaders" aria-label={text.rivals.leaders}>
        <Standings rows={this.#standings()} marked={0} />
      </section>
    );
  };

  protected override gauges(): ComponentChildren {
    const { cause } = this.game.snakes[0];
    return cause && <li class="chip urgent">{text.sentences([text.snake.causes[cause], text.rivals.backSoon])}</li>;
  }

  override get outcome(): string {
    return text.rivals.place(this.#standings().find(({ snake }) => snake === 0)?.place ?? 0, this.game.snakes.length);
  }

  get ending(): Ending {
    const title = this.game.winner === 0 ? text.play.won : text.snakeModes.timeUp;
    return { title, Result: () => <Standings rows={this.#standings()} marked={0} /> };
  }
}

function ArenaSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  return <ModeSelect link={link} reopen={reopen} />;
}

export const arena: GameModule = {
  Settings: ArenaSettings,
  Lobby: ArenaSettings,
  kept: true,
  open: (link, mixer, resumed?: Resumed<SnakeGame>) => new Arena(link, mixer, resumed),
};

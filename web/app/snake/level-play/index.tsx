import type { ComponentChildren, JSX } from "preact";
import type { SnakeGame } from "../../../engine/index.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import type { Ending, GameModule, Link, Resumed, Session, SettingsProps } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { followLink, numberIn } from "../../link.ts";
import { Button } from "../../screens/controls.tsx";
import { Icon } from "../../screens/icons.tsx";
import { CAMPAIGN } from "../campaign/levels.ts";
import { keepStars, starsFor } from "../campaign/progress.ts";
import { ThemeSelect } from "../menus/settings.tsx";
import { ModeSelect } from "../modes/mode-select.tsx";
import { variantOf } from "../modes/rules.ts";
import { levelKey } from "../records.ts";
import { SnakeSession } from "../session.tsx";
import { Gauge } from "../status/strip.tsx";
import { type LinkedLevel, levelOf } from "./link.ts";

function Stars({ earned }: { readonly earned: number }): JSX.Element {
  return (
    <p class="stars" role="img" aria-label={text.levelPlay.stars(earned)}>
      {[0, 1, 2].map((order) => (
        <span key={order} class={order < earned ? "earned" : undefined} style={{ "--order": order }}>
          <Icon name="star" />
        </span>
      ))}
    </p>
  );
}

class LevelSession extends SnakeSession {
  readonly movesKey: Session["movesKey"];
  readonly #linked: LinkedLevel;
  readonly #isFromEditor: boolean;

  constructor(link: Link, mixer: Mixer, resumed?: Resumed<SnakeGame>) {
    const linked = levelOf({ campaign: "1", ...link }) as LinkedLevel;
    const { level, index } = linked;
    // Stars compare like with like, so the campaign takes no other seed or rules.
    const entry = index === undefined ? undefined : CAMPAIGN[index];
    const options = entry
      ? { level, seed: entry.seed }
      : { level, ...variantOf(link).rules, seed: numberIn(link.seed) };
    super({ options, title: () => linked.title, game: resumed?.game }, mixer);
    this.#linked = linked;
    this.#isFromEditor = link.from === "editor";
    this.movesKey = entry && levelKey(entry.id);
    this.ticked.listen(() => entry && this.#stars > 0 && keepStars(entry.id, this.#stars));
  }

  get brief(): Session["brief"] {
    return this.#linked.level.hint;
  }

  get back(): Session["back"] {
    if (this.#linked.index !== undefined) return { label: text.levelPlay.allLevels, link: { page: "campaign" } };
    return this.#isFromEditor ? { label: text.editor.title, link: { page: "editor" } } : undefined;
  }

  get #stars(): number {
    return this.game.status === "won" ? starsFor(this.#linked.level, this.game.tick) : 0;
  }

  protected override gauges(): ComponentChildren {
    const { par } = this.#linked.level;
    const { tick, score, goal } = this.game;
    const nextPar = par?.findLast((ticks) => ticks >= tick);
    return (
      <>
        {goal === undefined && <Gauge label={text.play.score}>{text.number(score)}</Gauge>}
        {par && (
          <Gauge label={text.levelPlay.moves}>
            {nextPar ? text.snakeModes.outOf(tick, nextPar) : text.number(tick)}
          </Gauge>
        )}
      </>
    );
  }

  override get outcome(): string {
    const { par } = this.#linked.level;
    if (!par || this.#stars === 0) return super.outcome;
    const nextPar: number | undefined = par[this.#stars - 1];
    return text.sentences([
      text.levelPlay.took(this.game.tick),
      ...(nextPar ? [text.levelPlay.nextStar(nextPar)] : []),
    ]);
  }

  get ending(): Ending | undefined {
    const words = text.levelPlay;
    const { index, level } = this.#linked;
    if (this.#stars === 0) return undefined;
    const isLast = index === CAMPAIGN.length - 1;
    return {
      title: isLast ? words.campaignComplete : words.complete,
      Result: level.par && (() => <Stars earned={this.#stars} />),
      next:
        index === undefined || isLast
          ? undefined
          : { label: words.next, link: { game: "level", campaign: String(index + 2) } },
    };
  }
}

/** What else can be done with a level that came in a link. */
function OtherWays({ link = {} }: SettingsProps): JSX.Element | null {
  const { level } = link;
  if (level === undefined) return null;
  return (
    <div class="card-buttons">
      <Button label={text.snakeModes.withRivals} onPress={() => followLink({ page: "rivals", level })} />
      {link.from !== "editor" && (
        <Button label={text.levelPlay.edit} onPress={() => followLink({ page: "editor", level })} />
      )}
    </div>
  );
}

function LevelSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  return (
    <>
      <ThemeSelect preset="standard" />
      {link.level !== undefined && <ModeSelect link={link} reopen={reopen} />}
    </>
  );
}

export const levelPlay: GameModule = {
  Settings: LevelSettings,
  Lobby: OtherWays,
  kept: true,
  open: (link, mixer, resumed?: Resumed<SnakeGame>) => new LevelSession(link, mixer, resumed),
};

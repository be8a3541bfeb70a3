// Playing a level: one of the campaign's, or one that came in a link.

import type { JSX } from "preact";
import { type Level, OuroError, type SnakeGame, type SnakeOptions } from "../../engine/index.ts";
import { SnakeDriver } from "../../player/snake/local.ts";
import { Autosave } from "../autosave.ts";
import { text } from "../language/index.ts";
import { followLink, type Link, numberIn } from "../link.ts";
import type { GameRoute, SettingsProps } from "../route.ts";
import { useRouter } from "../router.ts";
import { Button } from "../screens/controls.tsx";
import { Icon } from "../screens/icons.tsx";
import type { Ending } from "../screens/local-stage.tsx";
import type { LinkButton } from "../screens/stage.tsx";
import { endsChapter } from "./campaign/chapters.ts";
import { CAMPAIGN } from "./campaign/levels.ts";
import { progress, saveStars, starsFor, starsOf } from "./campaign/progress.ts";
import { describeSnake } from "./describe.ts";
import { type LinkedLevel, levelOf } from "./level-link.ts";
import { useNewLooksNote } from "./looks/earned.ts";
import { ModeSelect } from "./modes/mode-select.tsx";
import { variantOf } from "./modes/rules.ts";
import { switchesOn, TwistRules } from "./modes/switches.tsx";
import { levelKey } from "./record-keys.ts";
import { ThemeSelect } from "./settings-form.tsx";
import { gameFor, mountSnake, outcomeOf, type SnakePlay, SnakeStage } from "./stage.tsx";
import { Gauge } from "./status.tsx";
import "./level.css";

const words = text.levelPlay;

function starsEarned(game: SnakeGame, level: Level): number {
  return game.status === "won" ? starsFor(level, game.tick) : 0;
}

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

function gaugesOf({ tick, score, goal }: SnakeGame, { par }: Level): JSX.Element {
  const nextPar = par?.findLast((ticks) => ticks >= tick);
  return (
    <>
      {goal === undefined && <Gauge label={text.play.score}>{text.number(score)}</Gauge>}
      {par && <Gauge label={words.moves}>{nextPar ? text.snakeModes.outOf(tick, nextPar) : text.number(tick)}</Gauge>}
    </>
  );
}

/** Says what the card's number or stars stand for. */
function levelOutcome(game: SnakeGame, { level, index }: LinkedLevel): string {
  const stars = starsEarned(game, level);
  if (!level.par || stars === 0) return text.sentences([outcomeOf(game), words.scored(game.score, game.goal)]);
  const nextPar: number | undefined = level.par[stars - 1];
  const sentences = [words.took(game.tick), nextPar ? words.nextStar(nextPar) : words.allStars(level.par[1])];
  if (index !== undefined) {
    const best = starsOf(CAMPAIGN[index].id);
    if (!progress.isStored) sentences.push(words.starsNotStored);
    else if (best > stars) sentences.push(words.bestStays(best));
  }
  return text.sentences(sentences);
}

function endingOf(game: SnakeGame, { level, index }: LinkedLevel): Ending | undefined {
  const stars = starsEarned(game, level);
  if (stars === 0) return undefined;
  const result = level.par && <Stars earned={stars} />;
  if (index === undefined) return { title: words.complete, result };
  if (index === CAMPAIGN.length - 1) return { title: words.campaignComplete, result };
  const [title, label] = endsChapter(index) ? [words.chapterComplete, words.nextChapter] : [words.complete, words.next];
  return { title, result, next: { label, link: { game: "level", campaign: String(index + 2) } } };
}

function backOf(link: Link, { index }: LinkedLevel): LinkButton | undefined {
  if (index !== undefined) return { label: words.allLevels, link: { page: "campaign" } };
  return link.from === "editor" ? { label: text.editor.title, link: { page: "editor" } } : undefined;
}

/** What else can be done with a level that came in a link. */
function OtherWays({ link }: { readonly link: Link }): JSX.Element | null {
  const { level } = link;
  if (level === undefined) return null;
  return (
    <div class="card-buttons">
      <Button label={text.snakeModes.withRivals} onPress={() => followLink({ page: "rivals", level })} />
      <Button label={text.levelPlay.edit} onPress={() => followLink({ page: "editor", level })} />
    </div>
  );
}

/** The level sets these, so they are told and not offered. */
function RulesInPlay({ options }: Pick<SnakeGame, "options">): JSX.Element {
  const { settings } = text.snake;
  const foods = typeof options.food === "number" ? options.food : options.food.length;
  const facts = [
    [settings.size, text.snake.size(options.width, options.height)],
    [settings.speed, text.records.pace(options.tickMs)],
    [settings.foods, text.number(foods)],
  ];
  return (
    <section>
      <h3>{words.rules}</h3>
      <p class="hint">{describeSnake(options).line}</p>
      <TwistRules on={switchesOn({ ...options, food: foods })} />
      <dl>
        {facts.map(([name, value]) => (
          <div key={name} class="field">
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function LevelSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  const game = useRouter().play?.game as SnakeGame | undefined;
  return (
    <>
      <section>
        <ThemeSelect preset="standard" />
        {link.level !== undefined && <ModeSelect link={link} reopen={reopen} />}
      </section>
      {game && <RulesInPlay options={game.options} />}
    </>
  );
}

function LevelScreen({
  play,
  link,
  linked,
}: {
  readonly play: SnakePlay;
  readonly link: Link;
  readonly linked: LinkedLevel;
}): JSX.Element {
  const { level, index, title } = linked;
  useNewLooksNote(play);
  const rule = describeSnake(play.game.options);
  return (
    <SnakeStage
      play={play}
      title={title}
      rule={index === undefined ? rule : { ...rule, name: title }}
      brief={level.hint}
      // A resumed game's link may name no level.
      restartLink={index === undefined ? undefined : { ...link, campaign: String(index + 1) }}
      back={backOf(link, linked)}
      lobby={<OtherWays link={link} />}
      gauges={() => gaugesOf(play.game, level)}
      outcome={() => levelOutcome(play.game, linked)}
      ending={() => endingOf(play.game, linked)}
    />
  );
}

export const level: GameRoute = {
  Settings: LevelSettings,
  resumes: true,
  open(visit) {
    const { link } = visit;
    // A stored game may have a link that names no level, and is then of the campaign's first.
    const linked = levelOf(visit.resumed ? { campaign: "1", ...link } : link);
    if (!linked) throw new OuroError(words.missing);
    const { level, index } = linked;
    const entry = index === undefined ? undefined : CAMPAIGN[index];
    // Stars compare like with like, so the campaign takes no other seed or rules.
    const { rules, link: variant } = variantOf(entry ? {} : link, level.rules);
    const options = entry
      ? { level, seed: entry.seed }
      : { level, ...rules, mode: variant.mode as SnakeOptions["mode"], seed: numberIn(link.seed) };
    const game = gameFor(visit, options);
    const play = mountSnake(visit, {
      driver: new SnakeDriver(game),
      watcher: { afterTick: () => entry && saveStars(entry.id, starsEarned(game, level)) },
    });
    const autosave = new Autosave(visit, play, { title: () => linked.title, movesKey: entry && levelKey(entry.id) });
    return { play, autosave, view: <LevelScreen play={play} link={link} linked={linked} /> };
  },
};

// One person among hundreds of bots, for three minutes.

import type { JSX } from "preact";
import type { SnakeGame, Strength } from "../../../engine/index.ts";
import { SnakeDriverWithBots } from "../../../player/snake/with-bots.ts";
import { Autosave } from "../../autosave.ts";
import { text } from "../../language/index.ts";
import { type Link, numberIn } from "../../link.ts";
import type { GameRoute, SettingsProps } from "../../route.ts";
import { useRouter } from "../../router.ts";
import type { GameRule } from "../../screens/local-stage.tsx";
import { describeSnake } from "../describe.ts";
import { ModeSelect } from "../modes/mode-select.tsx";
import { variantOf } from "../modes/rules.ts";
import { arenaKey } from "../record-keys.ts";
import { ThemeSelect } from "../settings-form.tsx";
import { gameFor, mountSnake, type SnakePlay, SnakeStage } from "../stage.tsx";
import { nameOfSeat, rank, type Standing, Standings } from "../standings.tsx";
import { arenaOptions } from "./options.ts";

/** The bots take these in turn. */
const STRENGTHS: readonly Strength[] = ["easy", "medium", "easy", "medium", "medium", "hard"];
const LEADERS = 5;

/** The leaders, and the player below them if not among them. */
function standingsOf({ snakes }: SnakeGame): Standing[] {
  const scores = snakes.map(({ score }) => score);
  return rank(scores, (snake) => nameOfSeat(snake, 1)).filter(({ snake }, index) => index < LEADERS || snake === 0);
}

function Leaders({ play }: { readonly play: SnakePlay }): JSX.Element {
  void play.tick.value;
  return (
    <section class="leaders" aria-label={text.rivals.leaders}>
      <Standings rows={standingsOf(play.game)} marked={0} />
    </section>
  );
}

function ArenaSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  return (
    <>
      <ThemeSelect preset="standard" />
      <ModeSelect link={link} reopen={reopen} />
      <p class="hint">{text.settings.startsNewGame}</p>
    </>
  );
}

/** The arena changes some of a mode's rules, so only the link knows the mode's name. */
function ruleOf({ options }: SnakeGame, link: Link): GameRule {
  const rule = describeSnake({ ...options, mode: variantOf(link).mode });
  return { ...rule, line: `${rule.line} · ${text.arena.deathResets}` };
}

/** The standings show the final score, so the one that counts is named beside them. */
function outcomeOf({ game, points }: SnakePlay): string {
  const place = standingsOf(game).find(({ snake }) => snake === 0)?.place ?? 0;
  return text.sentences([text.rivals.place(place, game.snakes.length), text.arena.peakCounts(points.value)]);
}

function ArenaScreen({
  play,
  link,
  best,
}: {
  readonly play: SnakePlay;
  readonly link: Link;
  readonly best?: number;
}): JSX.Element {
  const router = useRouter();
  const { game } = play;
  const rule = ruleOf(game, link);
  return (
    <SnakeStage
      play={play}
      title={rule.name}
      rule={rule}
      best={best}
      lobby={<ModeSelect link={link} reopen={(chosen) => router.reopen(chosen)} />}
      gauges={() => {
        const cause = game.status === "running" && game.snakes[0].cause;
        return cause && <li class="chip urgent">{text.sentences([text.snake.causes[cause], text.rivals.backSoon])}</li>;
      }}
      outcome={() => outcomeOf(play)}
      ending={() => ({
        title: game.winner === 0 ? text.play.won : text.snakeModes.timeUp,
        result: <Standings rows={standingsOf(game)} marked={0} />,
      })}
    >
      <Leaders play={play} />
    </SnakeStage>
  );
}

export const arena: GameRoute = {
  Settings: ArenaSettings,
  resumes: true,
  open(visit) {
    const { link, resumed } = visit;
    const { rules, link: variant } = variantOf(link);
    const game = gameFor(visit, { ...arenaOptions(rules), seed: numberIn(link.seed) });
    const play = mountSnake(visit, {
      driver: new SnakeDriverWithBots(game, { strengthOf: (bot) => STRENGTHS[bot % STRENGTHS.length] }),
    });
    const autosave = new Autosave(visit, play, {
      title: () => ruleOf(game, link).name,
      recordKey: resumed?.recordKey ?? arenaKey(variant),
      hasWon: () => game.winner === 0,
    });
    return { play, autosave, view: <ArenaScreen play={play} link={link} best={autosave.bestToBeat} /> };
  },
};

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OuroError } from "../../engine/index.ts";
import type { RecordName } from "../definition.ts";
import { text } from "../language/index.ts";
import { replayLink } from "../replays/link.ts";
import { OpenReplayButton } from "../replays/open-button.tsx";
import type { PageProps } from "../route.ts";
import { ask } from "../screens/ask.tsx";
import { Button } from "../screens/controls.tsx";
import { PageFrame } from "../screens/page-frame.tsx";
import { bests, type Unfinished, unfinishedGames, withoutLocked } from "../storage/games.ts";
import { archive, deleteRecord, discard, lifetime } from "./archive.ts";
import { type BestGame, bestGames } from "./best-games.ts";
import { FilePanel, finishedImports, ImportStatus } from "./file-panel.tsx";
import { groups, nameOf, nameOfUnfinished } from "./keys.ts";
import { leftOut } from "./transfer.ts";
import "./page.css";

const words = text.records;
const ROWS_AT_FIRST = 8;

interface Entry extends RecordName {
  readonly key: string;
  /** It may be from a game that has no replay: a very long one, or one from before replays were kept. */
  readonly best: number;
  readonly game: BestGame | undefined;
}

function entriesOf(games: ReadonlyMap<string, BestGame>): Entry[] {
  const scores = new Map(Object.entries(bests.value));
  return [...new Set([...scores.keys(), ...games.keys()])]
    .map((key) => {
      const game = games.get(key);
      return { ...nameOf(key, game?.replay), key, game, best: Math.max(scores.get(key) ?? 0, game?.score ?? 0) };
    })
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.title.localeCompare(b.title) || b.best - a.best);
}

interface RowProps {
  readonly title: string;
  readonly details: readonly string[];
  readonly result?: string;
  readonly when?: Pick<BestGame, "ms" | "at" | "time">;
  readonly children: ComponentChildren;
}

function Row({ title, details, result, when, children }: RowProps): JSX.Element {
  return (
    <li>
      <div>
        <strong>{title}</strong> <span class="hint">{details.join(" · ")}</span>
        {when && (
          <p class="hint">{[...(when.time ? [] : [words.duration(when.ms)]), words.date(when.at)].join(" · ")}</p>
        )}
      </div>
      <b>{result}</b>
      {children}
    </li>
  );
}

interface ListProps extends Pick<PageProps, "choose"> {
  /** Something was taken off the list. */
  onChange(): void;
}

function resultOf({ best, game }: Entry): string {
  if (game?.time !== undefined) return text.speedrun.time(game.time);
  return game?.moves === undefined ? text.number(best) : words.moves(game.moves);
}

function Group({ entries, choose, onChange }: { readonly entries: readonly Entry[] } & ListProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const [failure, setFailure] = useState("");
  const watch = ({ replay }: BestGame): void => {
    try {
      choose({ ...replayLink(replay), back: "records" });
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      setFailure(text.failure.cannotOpen(error.message));
    }
  };
  const askToDelete = async (entry: Entry): Promise<void> => {
    const detail = words.deletion.loses([entry.title, ...entry.details, resultOf(entry)].join(" · "));
    if (!(await ask({ title: words.deletion.question, detail, yes: words.deletion.label }))) return;
    setFailure((await deleteRecord(entry.key)) ? "" : words.deletion.failed);
    onChange();
  };
  return (
    <section class="panel records-panel">
      <h2>{entries[0].group}</h2>
      {failure && <p role="alert">{failure}</p>}
      <ul>
        {entries.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map((entry) => {
          const { key, title, details, best, game } = entry;
          return (
            <Row
              key={key}
              title={title}
              details={game && game.score < best ? [...details, words.replayOf(game.score)] : details}
              result={resultOf(entry)}
              when={game}
            >
              {game ? (
                <Button kind="tool" icon="play" label={words.watch} onPress={() => watch(game)} />
              ) : (
                <span class="hint no-replay">{words.noReplay}</span>
              )}
              <Button kind="tool" icon="close" label={words.deletion.label} onPress={() => askToDelete(entry)} />
            </Row>
          );
        })}
      </ul>
      {!showsAll && entries.length > ROWS_AT_FIRST && (
        <Button kind="quiet" label={words.showAll(entries.length)} onPress={() => setShowsAll(true)} />
      )}
    </section>
  );
}

function UnfinishedRow({ game, choose, onChange }: { readonly game: Unfinished } & ListProps): JSX.Element {
  const { unfinished } = text;
  const { title, details } = nameOfUnfinished(game);
  const askToDiscard = async (): Promise<void> => {
    if (!(await ask({ title, detail: unfinished.confirm, yes: unfinished.discard }))) return;
    await discard(game);
    onChange();
  };
  return (
    <Row title={title} details={details} result={text.number(game.score)} when={game}>
      <Button
        kind="tool"
        icon="play"
        label={unfinished.continue}
        onPress={() => choose({ ...game.link, resume: game.id })}
      />
      <Button kind="tool" icon="close" label={unfinished.discard} onPress={askToDiscard} />
    </Row>
  );
}

function Lifetime(): JSX.Element {
  const { games, wins, points, ms } = lifetime();
  const figures = [
    [words.games, text.number(games)],
    [words.wins, text.number(wins)],
    [words.points, text.number(points)],
    [words.time, words.duration(ms)],
  ];
  return (
    <dl class="records-figures">
      {figures.map(([name, figure]) => (
        <div key={name} class="panel records-panel">
          <dt class="hint">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RecordsPage({ choose, quit }: PageProps): JSX.Element {
  const [loaded, setLoaded] = useState<[Map<string, BestGame>, Unfinished[], string[]]>();
  const load = (): void =>
    void archive()
      .then(() => Promise.all([bestGames(), withoutLocked(unfinishedGames()), leftOut()]))
      .then(setLoaded);
  useEffect(load, [finishedImports.value]);
  const [games, unfinished = [], warnings = []] = loaded ?? [];
  const entries = games ? entriesOf(games) : [];
  return (
    <PageFrame name="records" title={words.title} tools={<OpenReplayButton />} busy={!loaded} quit={quit}>
      {warnings.map((sentence) => (
        <p key={sentence} class="panel records-panel" role="note">
          {sentence}
        </p>
      ))}
      <Lifetime />
      {unfinished.length > 0 && (
        <section class="panel records-panel">
          <h2>{text.unfinished.title}</h2>
          <ul>
            {unfinished.map((game) => (
              <UnfinishedRow key={game.id} game={game} choose={choose} onChange={load} />
            ))}
          </ul>
        </section>
      )}
      {loaded && entries.length === 0 && <p class="panel records-panel hint">{words.none}</p>}
      {groups().map((group) => {
        const own = entries.filter((entry) => entry.group === group);
        return own.length > 0 && <Group key={group} entries={own} choose={choose} onChange={load} />;
      })}
      {loaded && <FilePanel />}
      <ImportStatus />
    </PageFrame>
  );
}

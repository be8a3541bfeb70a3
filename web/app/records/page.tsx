import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OuroError } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { today } from "../daily/days.ts";
import type { RecordName } from "../definition.ts";
import { text } from "../language/index.ts";
import { replayLink } from "../replays/link.ts";
import { OpenReplayButton } from "../replays/open-button.tsx";
import type { PageProps } from "../route.ts";
import { Button } from "../screens/controls.tsx";
import { PageFrame } from "../screens/page-frame.tsx";
import { FileButton, saveFile } from "../sharing/share.tsx";
import { bests, type Unfinished, unfinishedGames, withoutLocked } from "../storage/games.ts";
import { archive, discard, lifetime } from "./archive.ts";
import { type BestGame, bestGames } from "./best-games.ts";
import { groups, nameOf, nameOfUnfinished } from "./keys.ts";
import { exportEverything, importEverything, leftOut } from "./transfer.ts";
import "./page.css";

const words = text.records;
const ROWS_AT_FIRST = 8;

interface Entry extends RecordName {
  readonly key: string;
  /** It may be from a game that has no replay: an unfinished one, or one from before replays were kept. */
  readonly best: number;
  readonly game: BestGame | undefined;
}

function entriesOf(games: ReadonlyMap<string, BestGame>): Entry[] {
  const scores = new Map(Object.entries(bests.value));
  return [...new Set([...scores.keys(), ...games.keys()])]
    .map((key) => {
      const game = games.get(key);
      return { ...nameOf(key), key, game, best: Math.max(scores.get(key) ?? 0, game?.score ?? 0) };
    })
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.title.localeCompare(b.title) || b.best - a.best);
}

interface RowProps {
  readonly title: string;
  readonly details: readonly string[];
  readonly result?: string;
  readonly when?: { readonly ms: number; readonly at: number };
  readonly children: ComponentChildren;
}

function Row({ title, details, result, when, children }: RowProps): JSX.Element {
  return (
    <li>
      <div>
        <strong>{title}</strong> <span class="hint">{details.join(" · ")}</span>
        {when && <p class="hint">{`${words.duration(when.ms)} · ${words.date(when.at)}`}</p>}
      </div>
      <b>{result}</b>
      {children}
    </li>
  );
}

function Group({ entries, choose }: { readonly entries: readonly Entry[] } & Pick<PageProps, "choose">): JSX.Element {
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
  return (
    <section class="panel records-panel">
      <h2>{entries[0].group}</h2>
      {failure && <p role="alert">{failure}</p>}
      <ul>
        {entries.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map(({ key, title, details, best, game }) => (
          <Row
            key={key}
            title={title}
            details={game && game.score < best ? [...details, words.replayOf(game.score)] : details}
            result={game?.moves === undefined ? text.number(best) : words.moves(game.moves)}
            when={game}
          >
            {game ? (
              <Button kind="tool" icon="play" label={words.watch} onPress={() => watch(game)} />
            ) : (
              <span class="hint no-replay">{words.noReplay}</span>
            )}
          </Row>
        ))}
      </ul>
      {!showsAll && entries.length > ROWS_AT_FIRST && (
        <Button kind="quiet" label={words.showAll(entries.length)} onPress={() => setShowsAll(true)} />
      )}
    </section>
  );
}

interface UnfinishedRowProps extends Pick<PageProps, "choose"> {
  readonly game: Unfinished;
  onDiscard(): void;
}

function UnfinishedRow({ game, choose, onDiscard }: UnfinishedRowProps): JSX.Element {
  const [asks, setAsks] = useState(false);
  const { unfinished } = text;
  const { title, details } = nameOfUnfinished(game);
  return (
    <>
      <Row title={title} details={details} result={text.number(game.score)} when={game}>
        <Button
          kind="tool"
          icon="play"
          label={unfinished.continue}
          onPress={() => choose({ ...game.link, resume: game.id })}
        />
        <Button kind="tool" icon="close" label={unfinished.discard} onPress={() => setAsks(!asks)} />
      </Row>
      {asks && (
        <li class="records-question">
          <p role="alert">{unfinished.confirm}</p>
          <Button label={unfinished.discard} onPress={() => discard(game).then(onDiscard)} />
          <Button kind="primary" label={unfinished.keep} onPress={() => setAsks(false)} />
        </li>
      )}
    </>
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

function FilePanel({ onImport }: { onImport(): void }): JSX.Element {
  const words = text.records.file;
  const [message, setMessage] = useState("");
  const save = async (): Promise<void> => {
    const file = new Blob([await exportEverything()], { type: "application/json" });
    saveFile(`ouro-${today()}.json`, file);
    setMessage(file.size > LIMITS.storage.importBytes ? words.overLimit : "");
  };
  const read = async (file: File): Promise<void> => {
    setMessage(text.loading);
    try {
      const { stored, unproven, isGarbled } = await importEverything(file);
      const troubles = [
        unproven.length > 0 && words.unproven(unproven.length, unproven[0]),
        isGarbled && words.garbled("UTF-8"),
        !stored && words.notKept,
      ];
      setMessage(text.sentences(troubles.filter((trouble) => trouble !== false)) || words.imported);
      onImport();
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      setMessage(words.refused(error.message));
    }
  };
  return (
    <section class="panel records-panel">
      <h2>{words.title}</h2>
      <p class="hint">{words.hint}</p>
      <div class="card-buttons">
        <Button icon="share" label={words.export} onPress={save} />
        <FileButton name="import" icon="folder" label={words.import} onPick={read} />
      </div>
      <p role="status">{message}</p>
    </section>
  );
}

export function RecordsPage({ choose, quit }: PageProps): JSX.Element {
  const [loaded, setLoaded] = useState<[Map<string, BestGame>, Unfinished[], string[]]>();
  const load = (): void =>
    void archive()
      .then(() => Promise.all([bestGames(), withoutLocked(unfinishedGames()), leftOut()]))
      .then(setLoaded);
  useEffect(load, []);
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
              <UnfinishedRow key={game.id} game={game} choose={choose} onDiscard={load} />
            ))}
          </ul>
        </section>
      )}
      {loaded && entries.length === 0 && <p class="panel records-panel hint">{words.none}</p>}
      {groups().map((group) => {
        const own = entries.filter((entry) => entry.group === group);
        return own.length > 0 && <Group key={group} entries={own} choose={choose} />;
      })}
      {loaded && <FilePanel onImport={load} />}
    </PageFrame>
  );
}

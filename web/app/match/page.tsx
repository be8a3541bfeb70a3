// A match of `ouro match --watch`: its standings so far, and its games.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ListedGame, MatchReport, Seat } from "../../engine/served-match.ts";
import { text } from "../language/index.ts";
import { type Link, showLink } from "../link.ts";
import type { PageProps } from "../route.ts";
import { Button, Select } from "../screens/controls.tsx";
import { Icon } from "../screens/icons.tsx";
import { PageFrame } from "../screens/page-frame.tsx";
import { Swatch } from "../snake/status.tsx";
import "./page.css";
import { fetchReport, gameLink, lastMomentsOf, listLink, snakeOfInterest } from "./served.ts";

const words = text.match;
const ASK_EVERY_MS = 1000;
const COUNTS = ["wins", "losses", "draws", "faults"] as const;

/** It asks on after the last game, to learn when the command ends. The last report then stays. */
function useReport(link: Link): { readonly report?: MatchReport; readonly hasEnded?: boolean } {
  const [state, setState] = useState<ReturnType<typeof useReport>>({});
  useLayoutEffect(() => {
    const asking = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const report = await fetchReport(link, asking.signal);
      if (asking.signal.aborted) return;
      setState((before) => (report ? { report } : { ...before, hasEnded: true }));
      if (report) timer = setTimeout(ask, ASK_EVERY_MS);
    };
    void ask();
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [link]);
  return state;
}

function Name({ players, player }: Pick<MatchReport, "players"> & Pick<Seat, "player">): JSX.Element {
  return (
    <span class="match-name">
      <Swatch snake={0} colours={[player]} />
      <bdi>{players[player]}</bdi>
    </span>
  );
}

function whole(value: number): string {
  return text.number(Math.round(value) || 0);
}

/** An end is open for a player who took all of the points, or none. */
function intervalOf([low, high]: readonly [number, number]): string {
  if (!Number.isFinite(low)) return Number.isFinite(high) ? `≤ ${whole(high)}` : "";
  return Number.isFinite(high) ? `${whole(low)} … ${whole(high)}` : `≥ ${whole(low)}`;
}

function Standings({ players, standings }: MatchReport): JSX.Element {
  return (
    <table class="match-standings">
      <thead>
        <tr>
          {(["player", ...COUNTS, "rating"] as const).map((column) => (
            <th key={column} scope="col">
              {words.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rating, interval, ...counts }, player) => (
          <tr key={player}>
            <th scope="row">
              <Name players={players} player={player} />
            </th>
            {COUNTS.map((count) => (
              <td key={count}>{text.number(counts[count])}</td>
            ))}
            <td>
              <strong>{typeof rating === "number" ? whole(rating) : "–"}</strong>
              {interval && <small class="hint">{intervalOf(interval)}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface GameProps extends Pick<MatchReport, "players"> {
  readonly game: ListedGame;
  readonly link: Link;
  /** Left out once the games cannot be fetched. */
  choose?(link: Link): void;
}

function Game({ game: { number, ticks, isCapped, seats }, players, link, choose }: GameProps): JSX.Element {
  const open = (at: Link): void => choose?.({ ...gameLink(link, number), ...at });
  const followed = snakeOfInterest(seats, link);
  const lastMoments = { snake: String(followed), from: String(lastMomentsOf(ticks, seats[followed])) };
  const seatRow = ({ player, outcome, death, faults, firstFaults }: Seat, snake: number): JSX.Element => (
    <li key={snake}>
      <Name players={players} player={player} />
      <span class={outcome === "win" ? "match-won" : "hint"}>
        {outcome === "win" && <Icon name="crown" />}
        {[words.outcomes[outcome], death && text.replays.fates[death.cause]].filter(Boolean).join(" · ")}
      </span>
      {faults > 0 && (
        <button
          type="button"
          class="match-fault"
          disabled={!choose}
          onClick={() => open({ snake: String(snake), tick: String(firstFaults.at(0)?.tick ?? 0) })}
        >
          <strong>
            {words.columns.faults} {text.number(faults)} · {text.replays.tick(firstFaults.at(0)?.tick ?? 0)}
          </strong>{" "}
          <bdi translate={false}>{firstFaults.at(0)?.message}</bdi>
        </button>
      )}
    </li>
  );
  return (
    <li class="match-game">
      <h3>
        {words.game(number)}{" "}
        <span class="hint">{[words.ticks(ticks), isCapped && words.capped].filter(Boolean).join(" · ")}</span>
      </h3>
      <ul>{seats.map(seatRow)}</ul>
      {choose && (
        <div>
          <Button kind="tool" icon="play" label={words.watch} onPress={() => open({})} />
          <Button kind="tool" icon="rewind" label={words.lastMoments} onPress={() => open(lastMoments)} />
        </div>
      )}
    </li>
  );
}

export function MatchPage({ link: given, choose, quit }: PageProps): JSX.Element {
  const [link, setLink] = useState(listLink(given));
  const { report, hasEnded } = useReport(link);
  // The address has the filter and the page, so that Back and a reload find them.
  const change = (values: Link): void => {
    const next = listLink({ ...link, ...values });
    showLink(next, "replace");
    setLink(next);
  };
  const turnTo = (first: number): void => {
    change({ first: String(first) });
    document.getElementById("match-games")?.focus();
  };
  const { previous, next } = (!hasEnded && report) || {};
  return (
    <PageFrame name="match" title={words.title} busy={!report && !hasEnded} quit={quit}>
      <p class="match-ended" role="status">
        {hasEnded && words.ended}
      </p>
      {report && (
        <>
          <section class="panel">
            <h2>{words.played(report.played, report.planned)}</h2>
            {!report.isFinished && !hasEnded && (
              <progress aria-label={words.title} max={report.planned} value={report.played} />
            )}
            <Standings {...report} />
          </section>
          <section class="panel" id="match-games" tabIndex={-1} aria-label={words.games}>
            {!hasEnded && (
              <Select label={words.games} value={link.only ?? ""} onChange={(only) => change({ only, first: "" })}>
                <option value="">{words.all}</option>
                {report.players.map((name, player) => (
                  <option key={player} value={player}>
                    {words.lossesOf(name)}
                  </option>
                ))}
                <option value="faults">{words.columns.faults}</option>
              </Select>
            )}
            {report.kept < report.played && <p class="hint">{words.kept(report.kept)}</p>}
            {report.games.length === 0 && <p class="hint">{words.none}</p>}
            <ol>
              {report.games.map((game) => (
                <Game
                  key={game.number}
                  {...{ game, link }}
                  players={report.players}
                  choose={hasEnded ? undefined : choose}
                />
              ))}
            </ol>
            <div class="match-pages">
              {previous !== undefined && <Button label={words.previous} onPress={() => turnTo(previous)} />}
              {next !== undefined && <Button label={words.next} onPress={() => turnTo(next)} />}
            </div>
          </section>
        </>
      )}
    </PageFrame>
  );
}

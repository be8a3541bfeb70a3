import type { JSX } from "preact";
import { encoresOf } from "../flow/encores.ts";
import { type Play, recordOf } from "../flow/visit.ts";
import { actionOn } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import { Button } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { Numeral } from "./lettering.tsx";
import type { StageProps } from "./stage.tsx";

export function Score({ value }: { readonly value: number }): JSX.Element {
  return (
    <p class="card-score">
      <span class="unseen">{text.play.score} </span>
      <Numeral value={value} />
    </p>
  );
}

function ScoreAndBest({ play: { session, bestBefore } }: { readonly play: Play }): JSX.Element {
  const score = recordOf(session);
  return (
    <>
      <Score value={score} />
      {session.recordKey && Math.max(score, bestBefore) > 0 && (
        <p class={score > bestBefore ? "badge bright" : "badge"}>
          <Icon name="crown" />
          {score > bestBefore ? text.play.newBest : text.home.best(bestBefore)}
        </p>
      )}
    </>
  );
}

/** The card at the end of a game. */
export function Over({ arcade, play }: StageProps): JSX.Element {
  const { game, outcome, ending = {}, back } = play.session;
  const { title = game.status === "won" ? text.play.won : text.play.gameOver, Result, next } = ending;
  // Only Yes and No answer a question. Beside any other way out, the buttons speak for themselves.
  const asks = !next && !back;
  const onward = next?.label ?? (asks ? text.play.yes : text.play.again);
  const leave = back?.label ?? (asks ? text.play.no : text.menu.quit);
  return (
    <div class="overlay veiled late">
      <section class="card" aria-labelledby="card-title">
        <div role="alert">
          <h2 id="card-title">{title}</h2>
          <p class="hint">{outcome}</p>
          {Result ? <Result /> : <ScoreAndBest play={play} />}
        </div>
        {asks && <h3>{text.play.playAgain}</h3>}
        <div class="card-buttons">
          <Button kind="primary" label={onward} shortcut={text.keys.space} onPress={() => arcade.playOn()} />
          <Button label={leave} shortcut={text.keys.escape} onPress={() => arcade.leave()} />
        </div>
        <div class="encores">
          {encoresOf(arcade).map(({ label, icon, key, act }) => (
            <Button
              key={key}
              kind="quiet"
              icon={icon}
              label={label}
              shortcut={actionOn(`Key${key}`) === "restart" ? undefined : key}
              onPress={act}
            />
          ))}
        </div>
      </section>
    </div>
  );
}

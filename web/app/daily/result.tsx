import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameKind } from "../games.ts";
import { text } from "../language/index.ts";
import { addressOf } from "../link.ts";
import { Icon } from "../screens/icons.tsx";
import { copyText, SendButton } from "../sharing/share.tsx";
import { bestOn, resultOn, streakOn } from "./days.ts";
import "./daily.css";

const words = text.daily;

interface DayProps {
  readonly kind: GameKind;
  readonly day: string;
}

function CopyResult({ kind, day }: DayProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [label, setLabel] = useState<"copy" | "copied" | "copyByHand">("copy");
  const result = `${resultOn(kind, day)}\n${addressOf({ page: "daily" })}`;
  const copy = async (): Promise<void> => {
    const area = field.current as HTMLTextAreaElement;
    const copied = await copyText(result, () => {
      area.hidden = false;
      area.focus();
      area.select();
    });
    area.hidden = copied;
    setLabel(copied ? "copied" : "copyByHand");
  };
  return (
    <>
      <SendButton kind="quiet" data={{ text: result }} copyLabel={words[label]} copy={copy} />
      <textarea ref={field} aria-label={words.result} hidden readOnly rows={4} value={result} />
    </>
  );
}

/** The day's best and the streak. */
export function DailyResult({ kind, day }: DayProps): JSX.Element {
  const [best, streak] = [bestOn(kind, day), streakOn(kind, day)];
  return (
    <div class="daily-result">
      <p>
        {best > 0 ? (
          <span class="badge">
            <Icon name="crown" />
            {text.home.best(best)}
          </span>
        ) : (
          <span class="hint">{words.notPlayed}</span>
        )}
        {streak > 0 && (
          <span class="badge">
            <Icon name="calendar" />
            {words.streak(streak)}
          </span>
        )}
      </p>
      {best > 0 && <CopyResult key={best} kind={kind} day={day} />}
    </div>
  );
}

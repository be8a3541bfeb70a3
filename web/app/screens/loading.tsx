import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../language/index.ts";
import { Signal, useSignal } from "../signal.ts";

const changed = new Signal();
let task: { readonly label: string; percent: number } | undefined;

/** Names the work behind the loading screen. The function takes its share done, and tells if anyone still waits. */
export function beginLoading(label: string): (share: number) => boolean {
  const own = { label, percent: -1 };
  task = own;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent !== own.percent) changed.raise();
    own.percent = percent;
    if (task === own && share >= 1) endLoading();
    return task === own;
  };
}

function endLoading(): void {
  task = undefined;
}

export function Loading(): JSX.Element {
  useSignal(changed);
  useLayoutEffect(() => endLoading, []);
  return (
    <main class="loading">
      <h1 class="unseen">{text.name}</h1>
      <p role="status">
        {task?.label ?? text.loading}
        {task && <progress aria-label={task.label} max={100} value={task.percent} />}
      </p>
    </main>
  );
}

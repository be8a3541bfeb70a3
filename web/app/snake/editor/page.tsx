import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { createSnake } from "../../../engine/index.ts";
import type { PageProps } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { addressOf, followLink, showLink } from "../../link.ts";
import { Button, Key } from "../../screens/controls.tsx";
import { Icon } from "../../screens/icons.tsx";
import { type Dropped, useDrops } from "../../sharing/drops.ts";
import { useSignal } from "../../signal.ts";
import { readLevel } from "../levels/files.ts";
import { packLevel, unpackLevel } from "../levels/pack.ts";
import { commandsOf } from "./commands.ts";
import { Hand } from "./hand.ts";
import { listenToKeys } from "./keys.ts";
import { levelOf } from "./model/draft.ts";
import { reviewOf } from "./review.ts";
import { Board } from "./screens/board.tsx";
import { RulesSheet } from "./screens/rules.tsx";
import { ShareSheet } from "./screens/share.tsx";
import { Note } from "./screens/sheet.tsx";
import { ShelfSheet } from "./screens/shelf.tsx";
import { Status } from "./screens/status.tsx";
import { ToolHelp, Tools } from "./screens/tools.tsx";
import { Workbench } from "./workbench.ts";
import "./editor.css";

const { editor } = text;
// These outlive the page, so that history, tool and view are as they were after a trial game.
const bench = new Workbench();
const hand = new Hand(bench);

type OpenSheet = "rules" | "shelf" | { readonly address: string };

/** Throws for a level that cannot be played, so that the cause shows here. */
function packedDraft(): string {
  const level = levelOf(bench.draft);
  createSnake({ level }).dispose();
  return packLevel(level);
}

function keep(): void {
  void bench.attempt(editor.failures.keep, () => {
    bench.keep();
    bench.tell({ title: editor.shelf.kept(bench.draft.name) });
  });
}

function open(dropped: Dropped): void {
  void bench.attempt(editor.failures.open, async () => bench.open(await readLevel(dropped)));
}

/** For a level that is dropped or pasted on the home screen. */
export function openInEditor(dropped: Dropped): void {
  followLink({ page: "editor" });
  open(dropped);
}

export function EditorPage({ link, choose, quit }: PageProps): JSX.Element {
  useSignal(bench.changed);
  useSignal(hand.changed);
  const [sheet, setSheet] = useState<OpenSheet>();
  const { draft, message } = bench;
  const review = useMemo(() => reviewOf(draft), [draft]);

  const show = (next: OpenSheet): void => {
    bench.tell(undefined);
    setSheet(next);
  };
  const close = (): void => setSheet(undefined);
  const play = (): void =>
    void bench.attempt(editor.failures.play, () => choose({ game: "level", level: packedDraft(), from: "editor" }));
  const share = (): void =>
    void bench.attempt(editor.failures.share, () =>
      show({ address: addressOf({ game: "level", level: packLevel(levelOf(bench.draft)) }) }),
    );

  useDrops((dropped) => {
    close();
    open(dropped);
  });
  useLayoutEffect(() => {
    const controller = new AbortController();
    const keys = { P: play, N: () => show("rules"), M: () => show("shelf"), K: keep, C: share };
    listenToKeys(bench, hand, keys, controller.signal);
    return () => {
      controller.abort();
      bench.tell(undefined);
    };
  }, []);
  useLayoutEffect(() => {
    if (link.level === undefined) return;
    // Or else a reload would open it again, over the changes.
    showLink({ page: link.page }, "replace");
    void bench.attempt(editor.failures.open, () => bench.open(unpackLevel(link.level)));
  }, [link]);

  return (
    <main class="editor">
      <header class="editor-bar">
        <h1 class="unseen">{editor.title}</h1>
        <Button kind="tool" icon="home" label={text.menu.home} onPress={quit} />
        <button
          type="button"
          class="button editor-name"
          aria-label={editor.rules.open(draft.name)}
          onClick={() => show("rules")}
        >
          <Icon name="settings" />
          <span>{draft.name}</span>
          <Key name="N" />
        </button>
        <Button kind="tool" icon="folder" label={editor.shelf.title} shortcut="M" onPress={() => show("shelf")} />
        <Button kind="tool" icon="share" label={editor.share.title} shortcut="C" onPress={share} />
        <Button kind="primary" icon="play" label={text.home.play} shortcut="P" onPress={play} />
      </header>
      <Tools commands={commandsOf(bench, hand)} />
      <Board hand={hand} review={review} />
      <ToolHelp hand={hand} />
      <Status hand={hand} review={review} />
      {message && !sheet && <Note message={message} dismiss={() => bench.tell(undefined)} />}
      {sheet === "rules" && <RulesSheet bench={bench} close={close} />}
      {sheet === "shelf" && <ShelfSheet bench={bench} close={close} keep={keep} />}
      {typeof sheet === "object" && <ShareSheet bench={bench} close={close} address={sheet.address} />}
    </main>
  );
}

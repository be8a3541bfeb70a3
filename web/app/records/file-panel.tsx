// The export and import buttons, and word of how an import stands.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { OuroError } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { today } from "../daily/days.ts";
import { explain } from "../failures.ts";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import { useDrops } from "../sharing/drops.ts";
import { FileButton, saveFile } from "../sharing/share.tsx";
import { exportEverything, type Imported, importEverything } from "./transfer.ts";

const words = text.records.file;

/** An import goes on when the page is left. Its outcome is put in words late, since it may change the language. */
const status = signal<{ readonly percent?: number; say(): string }>();
export const finishedImports = signal(0);
let imports = Promise.resolve();

function outcomeOf({ unproven, isGarbled }: Imported): string {
  const troubles = [
    unproven.length > 0 && words.unproven(unproven.length, unproven[0]),
    isGarbled && words.garbled("UTF-8"),
  ];
  return text.sentences(troubles.filter((trouble) => trouble !== false)) || words.imported;
}

async function runImport(file: Blob): Promise<void> {
  const showProgress = (share: number): void => {
    status.value = { percent: Math.floor(share * 100), say: () => words.importing };
  };
  showProgress(0);
  try {
    const imported = await importEverything(file, showProgress);
    status.value = { say: () => outcomeOf(imported) };
    finishedImports.value++;
  } catch (error) {
    if (!(error instanceof OuroError)) console.error(error);
    status.value = { say: () => (error instanceof OuroError ? words.refused(error.message) : explain(error)) };
  }
}

/** A second file waits for the first. */
export function startImport(file: Blob): void {
  imports = imports.then(() => runImport(file));
}

async function saveExport(): Promise<void> {
  const file = new Blob([await exportEverything()], { type: "application/json" });
  saveFile(`ouro-${today()}.json`, file);
  if (file.size > LIMITS.storage.importBytes) status.value = { say: () => words.overLimit };
}

function forgetOutcome(): void {
  if (status.peek()?.percent === undefined) status.value = undefined;
}

export function ImportStatus(): JSX.Element {
  useEffect(() => forgetOutcome, []);
  const { percent, say } = status.value ?? {};
  return (
    <p class="import-status" role="status">
      {say?.()}
      {percent !== undefined && <progress aria-label={words.importing} max={100} value={percent} />}
    </p>
  );
}

export function FilePanel(): JSX.Element {
  useDrops((dropped) => startImport(new Blob([dropped])));
  return (
    <section class="panel records-panel">
      <h2>{words.title}</h2>
      <p class="hint">{words.hint}</p>
      <div class="card-buttons">
        <Button icon="share" label={words.export} onPress={saveExport} />
        <FileButton name="import" icon="folder" label={words.import} onPick={startImport} />
      </div>
    </section>
  );
}

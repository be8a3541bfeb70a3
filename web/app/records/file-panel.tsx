import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OuroError } from "../../engine/index.ts";
import { today } from "../daily/days.ts";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import { exportEverything, importEverything, LARGEST_FILE } from "./transfer.ts";

const words = text.records.file;
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function FilePanel({ onImport }: { onImport(): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState("");
  const save = async (): Promise<void> => {
    const file = new Blob([await exportEverything()], { type: "application/json" });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: `ouro-${today()}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    setMessage(file.size > LARGEST_FILE ? words.overLimit : "");
  };
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again would be no change.
    input.value = "";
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
        <Button icon="folder" label={words.import} onPress={() => picker.current?.click()} />
      </div>
      <input ref={picker} type="file" name="import" hidden onChange={(event) => read(event.currentTarget)} />
      <p role="status">{message}</p>
    </section>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OuroError } from "../../engine/index.ts";
import { text } from "../language/index.ts";
import { followLink } from "../link.ts";
import { Button } from "../screens/controls.tsx";
import { linkToDropped } from "./open.ts";
import "./replays.css";

/** Picks a file, and shows it in the viewer or says why it cannot. */
export function OpenReplayButton(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();
  const pick = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    // Or else the same file could not be picked again.
    input.value = "";
    try {
      if (file) followLink({ ...(await linkToDropped(file)), back: "records" });
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      setFailure(text.replays.cannotOpen(error.message));
    }
  };
  return (
    <>
      <Button kind="tool" icon="folder" label={text.replays.open} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
      {failure && (
        <p class="replay-failure" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { text } from "../language/index.ts";
import { Toggle } from "../screens/controls.tsx";
import { type Need, setWanted, wants } from "../storage/preferences.ts";

const NEEDS: readonly Need[] = ["highContrast", "reducedMotion"];

export function AccessSettings(): JSX.Element {
  return (
    <>
      {NEEDS.map((need) => (
        <Toggle key={need} label={text.access[need]} value={wants(need)} onChange={(on) => setWanted(need, on)} />
      ))}
    </>
  );
}

import type { JSX } from "preact";
import { Swatch } from "../status.tsx";

/** A short snake of this colour, whoever wears it. */
export function ColourSwatch({ colour }: { readonly colour: number }): JSX.Element {
  return <Swatch snake={0} colours={[colour]} />;
}

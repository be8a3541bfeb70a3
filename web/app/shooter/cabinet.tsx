import type { JSX } from "preact";
import { paintPoster } from "../../paint/shooter/poster.ts";
import type { Cabinet } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { Canvas } from "../screens/canvas.tsx";
import { recordKeyOf } from "./records.ts";
import { settings } from "./settings.ts";

function Picture(): JSX.Element {
  return <Canvas paint={paintPoster} />;
}

export const shooterCabinet: Cabinet = {
  tiles: () => [
    {
      link: { game: "shooter" },
      title: text.shooter.title,
      caption: text.shooter.caption,
      recordKey: recordKeyOf(settings()),
      Picture,
      featured: true,
    },
  ],
  load: ({ game }) => (game === "shooter" ? import("./module.ts").then(({ shooter }) => shooter) : undefined),
};

import type { JSX } from "preact";
import { text } from "../language/index.ts";
import type { Cabinet } from "../shell/cabinet.ts";
import { Canvas } from "../shell/screens/canvas.tsx";
import { paintPoster } from "./paint/poster.ts";
import { recordKeyOf, settings } from "./settings.ts";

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

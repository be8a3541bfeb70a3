// The Looks page: the snake, the fruit and the world, beside a game that shows them.

import type { ComponentChild, JSX } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { TUNES } from "../../../player/snake/tunes/index.ts";
import { explain } from "../../failures.ts";
import { text } from "../../language/index.ts";
import type { PageProps } from "../../route.ts";
import { useRouter } from "../../router.ts";
import { Icon } from "../../screens/icons.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { wants } from "../../storage/preferences.ts";
import { chosenThemeOf } from "../settings.ts";
import { claimLooks, featsSoFar, isEarned, type LookName, newLooksNote, PRICES } from "./earned.ts";
import { FRUITS, type Outfit, outfitOf, SNAKES, WORLDS } from "./load.ts";
import { FruitPicture, Preview, useLoaded, WorldPicture } from "./pictures.tsx";
import { ColourSwatch } from "./swatch.tsx";
import { chosenLooks, playerColour, worn } from "./worn.ts";
import "./page.css";

interface ShelfProps<Name extends LookName> {
  readonly kind: keyof Outfit;
  readonly names: readonly Name[];
  readonly chosen: Name;
  readonly fresh: readonly LookName[];
  pictureOf(name: Name): ComponentChild;
  /** Called for a locked look too. */
  onPick(name: Name): void;
}

/** The looks of one kind. A locked one takes the focus like any other, so that its price can be read. */
function Shelf<Name extends LookName>({
  kind,
  names,
  chosen,
  fresh,
  pictureOf,
  onPick,
}: ShelfProps<Name>): JSX.Element {
  const [id, words, reached] = [useId(), text.looks, featsSoFar()];
  return (
    <div class="page-group" role="radiogroup" aria-labelledby={id}>
      <h2 id={id}>{words.kinds[kind]}</h2>
      <div class={`shelf of-${kind}`}>
        {names.map((name) => {
          const price = isEarned(name, reached) ? undefined : PRICES[name];
          return (
            <label key={name} class={price ? "look locked" : "look"}>
              <input type="radio" name={id} checked={name === chosen} onChange={() => onPick(name)} />
              <span class="look-picture">{pictureOf(name)}</span>
              <strong>{words.names[name]}</strong>
              {fresh.includes(name) && <span class="badge bright">{words.fresh}</span>}
              {price && (
                <>
                  <span class="unseen">{words.locked}</span>
                  <span class="hint">{words[price[0]](price[1])}</span>
                  <span class="badge">
                    <Icon name={price[0] === "stars" ? "star" : "calendar"} />
                    {words.progress(reached[price[0]], price[1])}
                  </span>
                </>
              )}
            </label>
          );
        })}
      </div>
    </div>
  );
}

export function LooksPage({ quit }: PageProps): JSX.Element {
  const router = useRouter();
  const words = text.looks;
  const [fresh, setFresh] = useState<readonly LookName[]>([]);
  /** A locked look that is tried on. Only the preview wears it. */
  const [tried, tryOn] = useState<Partial<Outfit>>({});
  useEffect(() => setFresh(claimLooks()), []);

  const chosen = outfitOf({ ...chosenLooks.value, colour: playerColour.value });
  const shown = { ...chosen, ...tried };
  const fruit = useLoaded(FRUITS[shown.fruit]) ?? worn.value.fruit;
  const world = useLoaded(WORLDS[shown.world]) ?? worn.value.world;
  const colour = SNAKES.indexOf(shown.snake);
  const looks = useMemo(() => ({ fruit, world, colour }), [fruit, world, colour]);

  const pick = (kind: keyof Outfit, name: LookName): void => {
    const isLocked = !isEarned(name, featsSoFar());
    tryOn(isLocked ? { [kind]: name } : {});
    if (isLocked) return;
    if (kind === "snake") playerColour.update(() => SNAKES.indexOf(name as Outfit["snake"]));
    else chosenLooks.update((old) => ({ ...old, [kind]: name }));
  };
  const tellFailure = (error: unknown): void => router.showNotice(explain(error));
  const [triedName] = Object.values(tried);
  const isFlat = wants("highContrast") || chosenThemeOf("standard") !== "standard";

  return (
    <PageFrame name="looks" title={words.title} quit={quit}>
      <div class="looks-side">
        <Preview looks={looks} />
        <p class="hint" role="status">
          {triedName
            ? words.onlyTried(words.names[triedName])
            : fresh.length > 0
              ? newLooksNote(fresh)
              : isFlat && words.flat}
        </p>
      </div>
      <div class="looks-shelves">
        <Shelf
          kind="snake"
          names={SNAKES}
          chosen={chosen.snake}
          fresh={fresh}
          pictureOf={(name) => <ColourSwatch colour={SNAKES.indexOf(name)} />}
          onPick={(name) => pick("snake", name)}
        />
        <Shelf
          kind="fruit"
          names={Object.keys(FRUITS) as Outfit["fruit"][]}
          chosen={chosen.fruit}
          fresh={fresh}
          pictureOf={(name) => <FruitPicture load={FRUITS[name]} />}
          onPick={(name) => {
            pick("fruit", name);
            FRUITS[name]().catch(tellFailure);
          }}
        />
        <Shelf
          kind="world"
          names={Object.keys(WORLDS) as Outfit["world"][]}
          chosen={chosen.world}
          fresh={fresh}
          pictureOf={(name) => <WorldPicture load={WORLDS[name]} />}
          onPick={(name) => {
            pick("world", name);
            WORLDS[name]().catch(tellFailure);
            router.mixer.playMusic(TUNES[name]);
          }}
        />
      </div>
    </PageFrame>
  );
}

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../../language/index.ts";
import type { PageProps } from "../../route.ts";
import { Icon } from "../../screens/icons.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { LevelPicture } from "../level-picture.tsx";
import { CHAPTERS, isOpen, nextLevel, openerOf } from "./chapters.ts";
import { CAMPAIGN } from "./levels.ts";
import { MOST_STARS, starsOf } from "./progress.ts";
import "./page.css";

/** The map names each row of so many levels. */
const GROUP_LENGTH = 6;

function Star({ won }: { readonly won: boolean }): JSX.Element {
  return (
    <svg class={won ? "campaign-star won" : "campaign-star"} viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 3.2 2.7 5.7 6.2.8-4.5 4.3 1.1 6.2-5.5-3-5.5 3L7.6 14 3.1 9.7l6.2-.8z" />
    </svg>
  );
}

function Lock(): JSX.Element {
  return (
    <svg class="icon campaign-lock" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M8.5 11V8a3.5 3.5 0 0 1 7 0v3" />
      <path d="M6.5 11.5h11v8h-11z" fill="currentColor" />
    </svg>
  );
}

interface CardProps {
  readonly index: number;
  readonly isNext: boolean;
  onPress(): void;
}

function Card({ index, isNext, onPress }: CardProps): JSX.Element {
  const { id, level } = CAMPAIGN[index];
  const stars = starsOf(id);
  const open = isOpen(index);
  return (
    <button
      type="button"
      class="tile campaign-card"
      disabled={!open}
      aria-current={isNext ? "step" : undefined}
      aria-label={
        open
          ? text.campaign.open(index + 1, level.name, stars)
          : text.campaign.locked(index + 1, level.name, openerOf(index) + 1)
      }
      onClick={onPress}
    >
      <span class="campaign-picture">
        <LevelPicture level={level} />
        {!open && <Lock />}
      </span>
      <strong>
        <span class="campaign-number">{index + 1}</span> {level.name}
      </strong>
      {isNext ? (
        <span class="badge bright campaign-next">
          <Icon name="play" />
        </span>
      ) : (
        <span class="campaign-stars">
          {Array.from({ length: MOST_STARS }, (_, star) => (
            <Star key={star} won={star < stars} />
          ))}
        </span>
      )}
    </button>
  );
}

function Tally({ levels }: { readonly levels: readonly number[] }): JSX.Element {
  const total = levels.reduce((sum, index) => sum + starsOf(CAMPAIGN[index].id), 0);
  const most = levels.length * MOST_STARS;
  return (
    <span class="badge campaign-total" role="img" aria-label={text.campaign.total(total, most)}>
      <Star won />
      {total} / {most}
    </span>
  );
}

export function CampaignPage({ choose, quit }: PageProps): JSX.Element {
  // Focus also scrolls to the next level, and lets Enter play it.
  useEffect(() => {
    // In a frame, that would take the keys from the page round it.
    if (self === top || document.hasFocus()) document.querySelector<HTMLElement>(".campaign [aria-current]")?.focus();
  }, []);

  const next = nextLevel();
  const group = (first: number): JSX.Element => (
    <section key={first} class="page-group">
      <h3>{text.campaign.groups[first / GROUP_LENGTH]}</h3>
      <ol start={first + 1}>
        {Array.from({ length: GROUP_LENGTH }, (_, at) => first + at).map((index) => (
          <li key={index}>
            <Card
              index={index}
              isNext={index === next}
              onPress={() => choose({ game: "level", campaign: String(index + 1) })}
            />
          </li>
        ))}
      </ol>
    </section>
  );
  return (
    <PageFrame name="campaign" title={text.campaign.title} tools={<Tally levels={CHAPTERS.flat()} />} quit={quit}>
      {CHAPTERS.map((levels, chapter) => (
        <section key={levels[0]} class="campaign-chapter">
          <header>
            <h2>{text.campaign.chapter(chapter + 1)}</h2>
            {isOpen(levels[0]) ? (
              <Tally levels={levels} />
            ) : (
              <p class="hint">{text.campaign.opens(openerOf(levels[0]) + 1)}</p>
            )}
          </header>
          {levels.filter((index) => index % GROUP_LENGTH === 0).map(group)}
        </section>
      ))}
    </PageFrame>
  );
}

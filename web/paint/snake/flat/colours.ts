/** Each as `#rrggbb`. */
export interface FlatColours {
  readonly gridLines?: string;
  readonly wall: string;
  readonly body: string;
  /** Makes the colour of each segment behind the head, if they differ. */
  gradient?(): (segment: number) => string;
  readonly head?: string;
  readonly deadHead?: string;
  readonly food: string;
  readonly roundFood?: boolean;
  /** Writes the score at the top centre in this colour. */
  readonly scoreLine?: string;
  /** Gives everything a shape of its own: hatched walls, a lone head with eyes, and a white edge to every livery. */
  readonly marked?: boolean;
}

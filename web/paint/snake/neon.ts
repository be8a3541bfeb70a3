const LOWEST = 10;
const HIGHEST = 245;

const channels = [
  { value: 102, change: -3 },
  { value: 204, change: -4 },
  { value: 255, change: -5 },
];
const colours: string[] = [];

/** The colour of a segment, counted from the one behind the head. Each channel bounces between its bounds. */
export function neonColour(segment: number): string {
  while (colours.length <= segment) {
    colours.push(`rgb(${channels.map(({ value }) => value).join()})`);
    for (const channel of channels) {
      if (channel.change < 0 ? channel.value < LOWEST : channel.value > HIGHEST) channel.change *= -1;
      channel.value += channel.change;
    }
  }
  return colours[segment];
}

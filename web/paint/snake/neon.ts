/** Neon's body colours, by segment from the one behind the head. Each channel bounces between 10 and 245. */
export function neonGradient(): (segment: number) => string {
  const channels = [
    { value: 102, change: -3 },
    { value: 204, change: -4 },
    { value: 255, change: -5 },
  ];
  const colours: string[] = [];
  return (segment) => {
    while (colours.length <= segment) {
      colours.push(`rgb(${channels.map(({ value }) => value).join()})`);
      for (const channel of channels) {
        if (channel.change < 0 ? channel.value < 10 : channel.value > 245) channel.change *= -1;
        channel.value += channel.change;
      }
    }
    return colours[segment];
  };
}

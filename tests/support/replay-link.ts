// A link as the first release wrote it. Every later one has to open it, so it is never regenerated.

/** Standard Snake with seed 1, stopped after 300 ticks of 130 ms with 24 points. */
export const SAMPLE_REPLAY = `ouro replay 1;
game=snake;rules=1;seed=1;ticks=300;hash=6377aa9b4c085950;
width=17;height=15;tickMs=130;fastestTickMs=130;food=1;starts=133473727;
commands=1axrBuuBprsBq6pB2p1BqBcB4B5BgB7B9bB6xzB5B6xadrn0qB1i71aBckd2vmb0;
check=fd16046a;
`;
export const SAMPLE_HASH = "6377aa9b4c085950";
export const SAMPLE_LINK =
  "?game=replay#replay=1006wTY5BcoQgEEX3nmKOAKIQi2LT--xygRZ6xHIUpTExOX2YWc3q139V_9VPZ063TPsDf2_SNhOu5HjDhWw-H8ROWiYKNcrsF3ZKCBuRo9PKGMRh7Lz46Ide2OZnDiU6aWykeYrFyf61-awOJewduRCXrzeS0tPLBXN5EtUZZVpjG5_WFbdQGV4ZzhP2zHDoHdpdwgEeOuhhAgPDCPr6q0VfGPImDpCzkQh-Ce33OtZPPpJf3D1ILTqNtvkH1yivh0f";

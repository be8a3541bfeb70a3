import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ko");

const SPECIES = "살무사 보아 코브라 가터뱀 유혈목이 우산뱀 맘바 비단뱀 구렁이 방울뱀 타이판 바이퍼".split(" ");

export const words: Translated<typeof english> = {
  rivals: {
    title: "대전",
    arena: "아레나",
    player: (index) => `플레이어 ${number(index + 1)}`,
    people: "사람",
    bots: "봇",
    strength: "난이도",
    strengths: { easy: "쉬움", medium: "보통", hard: "어려움" },
    target: "목표 승수",
    board: "맵",
    openField: "빈 들판",
    you: "나",
    bot: (index) =>
      SPECIES[index % SPECIES.length] + (index < SPECIES.length ? "" : ` ${Math.floor(index / SPECIES.length) + 1}`),
    keysHint: (controls) => controls.map((each, index) => `${number(index + 1)}P: ${each}`).join(" · "),
    tooFew: "대전에는 뱀이 두 마리 이상 필요합니다",
    roundsWon: "이긴 라운드",
    youWinRound: "라운드 승리",
    youWinMatch: "최종 승리!",
    winsRound: (name) => `${name} 라운드 승리`,
    winsMatch: (name) => `${name} 최종 승리!`,
    draw: "무승부",
    byScore: "시간이 다 되어 점수로 승부를 가립니다.",
    byGoal: "목표 점수에 도달했습니다.",
    firstTo: (rounds) => `${number(rounds)}선승제입니다.`,
    nextRound: "다음 라운드",
    rematch: "재대결",
    keepsWins: "설정을 바꾸면 라운드를 다시 시작합니다. 승수는 유지되며, 사라질 때는 먼저 묻습니다.",
    restart: { title: "이 라운드를 다시 시작할까요?", yes: "다시 시작" },
    voidsRound: "이 라운드는 무효가 됩니다. 지금까지의 승수는 유지됩니다.",
    change: { title: "대전 설정을 바꿀까요?", yes: "바꾸기" },
    leave: { title: "이 대전에서 나갈까요?", yes: "나가기" },
    winsOf: (name, wins) => `${name}(${number(wins)}승)`,
    losesWins: (winners) => `다음 승수가 사라집니다: ${list(winners)}.`,
    leaders: "순위",
    place: (place, of) => `${number(of)}마리 중 ${number(place)}위입니다.`,
    backSoon: "곧 부활합니다",
  },
};

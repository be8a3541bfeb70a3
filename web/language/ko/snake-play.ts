import type { Translated } from "../catalogue.ts";
import type * as en from "../en/snake-play.ts";
import { number } from "./format.ts";

export const levelPlay: Translated<typeof en.levelPlay> = {
  numbered: (position, name) => `${number(position)}. ${name}`,
  unnamed: "레벨",
  noSuchLevel: (count) => `캠페인 레벨은 1부터 ${number(count)}까지입니다`,
  complete: "레벨 클리어",
  campaignComplete: "모든 레벨 클리어!",
  stars: (stars) => `별 3개 중 ${number(stars)}개`,
  moves: "이동",
  took: (moves) => `${number(moves)}번 이동했습니다.`,
  nextStar: (moves) => `${number(moves)}번 이하면 별을 하나 더 받습니다.`,
  next: "다음 레벨",
  allLevels: "레벨 목록",
  edit: "사본 편집",
};

const SPECIES = "살무사 보아 코브라 가터뱀 유혈목이 우산뱀 맘바 비단뱀 구렁이 방울뱀 타이판 바이퍼".split(" ");

export const rivals: Translated<typeof en.rivals> = {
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
  leaders: "순위",
  place: (place, of) => `${number(of)}마리 중 ${number(place)}위입니다.`,
  backSoon: "곧 부활합니다",
};

export const autopilot: Translated<typeof en.autopilot> = {
  keysHint: "방향 입력으로 직접 조종 · Space로 맡기기",
  touchHint: "스와이프하면 직접 조종",
  takeOver: "직접 조종",
  handBack: "맡기기",
  times: (factor) => `${number(factor)}배`,
  filled: "보드를 가득 채웠습니다",
  stuck: "자동 조종이 길을 찾지 못했습니다.",
};

import type { Translated } from "../catalogue.ts";
import type * as en from "../en/snake-play.ts";
import { number } from "./format.ts";

export const levelPlay: Translated<typeof en.levelPlay> = {
  numbered: (position, name) => `${number(position)}. ${name}`,
  unnamed: "レベル",
  noSuchLevel: (count) => `キャンペーンのレベルは1〜${number(count)}です`,
  complete: "レベルクリア",
  campaignComplete: "全レベルクリア！",
  stars: (stars) => `星3個中${number(stars)}個`,
  moves: "手数",
  took: (moves) => `${number(moves)}手でした。`,
  nextStar: (moves) => `${number(moves)}手以内で星がもう1個もらえます。`,
  next: "次のレベル",
  allLevels: "レベル一覧",
  edit: "コピーを編集",
};

const SPECIES = "マムシ ボア コブラ ガーター ヒバカリ アマガサ マンバ パイソン シマヘビ ガラガラ タイパン ハブ".split(
  " ",
);

export const rivals: Translated<typeof en.rivals> = {
  people: "人数",
  bots: "ボット",
  strength: "強さ",
  strengths: { easy: "よわい", medium: "ふつう", hard: "つよい" },
  target: "先取数",
  board: "盤面",
  openField: "原っぱ",
  you: "あなた",
  bot: (index) =>
    SPECIES[index % SPECIES.length] + (index < SPECIES.length ? "" : Math.floor(index / SPECIES.length) + 1),
  keysHint: (controls) => controls.map((each, index) => `${number(index + 1)}P：${each}`).join(" · "),
  tooFew: "対戦にはヘビが2匹以上必要です",
  roundsWon: "勝ったラウンド",
  youWinRound: "ラウンド勝利",
  youWinMatch: "あなたの優勝！",
  winsRound: (name) => `${name}がラウンド勝利`,
  winsMatch: (name) => `${name}の優勝！`,
  draw: "引き分け",
  byScore: "時間切れのため、スコアで決まります。",
  byGoal: "目標スコアに達しました。",
  firstTo: (rounds) => `${number(rounds)}本先取です。`,
  nextRound: "次のラウンド",
  rematch: "再戦",
  leaders: "ランキング",
  place: (place, of) => `${number(of)}匹中${number(place)}位でした。`,
  backSoon: "まもなく復活",
};

export const autopilot: Translated<typeof en.autopilot> = {
  keysHint: "方向入力で手動に · Spaceで自動に",
  touchHint: "スワイプで手動に切り替え",
  takeOver: "手動にする",
  handBack: "自動に戻す",
  times: (factor) => `${number(factor)}倍`,
  filled: "盤面が埋まりました",
  stuck: "自動操縦は進む道を見つけられませんでした。",
};

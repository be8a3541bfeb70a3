import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ja");

const SPECIES = "マムシ ボア コブラ ガーター ヒバカリ アマガサ マンバ パイソン シマヘビ ガラガラ タイパン ハブ".split(
  " ",
);

export const words: Translated<typeof english> = {
  rivals: {
    title: "対戦",
    arena: "アリーナ",
    player: (index) => `プレイヤー${number(index + 1)}`,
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
  },
};

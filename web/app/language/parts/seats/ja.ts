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
    keepsWins: "変更するとラウンドをやり直します。勝ち数は残り、消える場合は先に確認します。",
    restart: { title: "このラウンドをやり直しますか？", yes: "やり直す" },
    voidsRound: "このラウンドは無効になります。これまでの勝ち数は残ります。",
    change: { title: "対戦の設定を変えますか？", yes: "変更する" },
    leave: { title: "この対戦をやめますか？", yes: "やめる" },
    winsOf: (name, wins) => `${name}（${number(wins)}勝）`,
    losesWins: (winners) => `次の勝ち数が消えます：${list(winners)}。`,
    leaders: "ランキング",
    place: (place, of) => `${number(of)}匹中${number(place)}位でした。`,
    backSoon: "まもなく復活",
  },
};

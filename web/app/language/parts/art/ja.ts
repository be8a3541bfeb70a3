import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ja");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "ゲーム", arena: "匹", storm: "発" };

const presets = { standard: "スタンダード", classic: "クラシック", wide: "ワイド", box: "ボックス", neon: "ネオン" };

const PARTS: Readonly<Record<string, string>> = {
  preferences: "一般設定",
  keys: "キー設定",
  snake: "スネークの設定",
  shooter: "シューティングの設定",
  bests: "ベストスコア",
  campaign: "星",
  "removed-levels": "削除したレベル",
  mix: "自分のミックス",
  bench: "ベンチマークの結果",
  draft: "レベルの下書き",
  game: "中断中のゲーム",
};

const SPECIES = "マムシ ボア コブラ ガーター ヒバカリ アマガサ マンバ パイソン シマヘビ ガラガラ タイパン ハブ".split(
  " ",
);

export const words: Translated<typeof english> = {
  announce: {
    ready: (game) => `${game}の準備ができました。`,
    playing: "プレイ中です。",
    paused: "ポーズ中です。",
    score: (score) => `スコア${number(score)}。`,
    twists: {
      flipped: "頭としっぽが入れ替わりました。",
      tunnelled: "トンネルを抜けました。",
      unlocked: "宝箱が開きました。",
      delivered: "木箱が届きました。",
      broke: "木箱が壊れました。",
    },
    stage: (stage, lives, bombs) => `ステージ${number(stage)}。残機${number(lives)}、ボム${number(bombs)}。`,
    wave: (wave, lives, bombs) => `ウェーブ${number(wave)}。残機${number(lives)}、ボム${number(bombs)}。`,
  },
};

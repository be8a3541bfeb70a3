// What version 1 of each stored format looks like in players' browsers. Every later release must still read these.

export const STORED_SAMPLES = {
  "ouro.preferences": '{"version":1,"data":{"music":false,"sound":true}}',
  "ouro.bests": '{"version":1,"data":{"snake/standard/17x15/130ms/1food":12,"snake/box/24x21/144ms/3food/wrap":34}}',
  "ouro.snake":
    '{"version":1,"data":{"box":{"size":{"width":24,"height":21},"speed":"fast","foods":3,"wrap":true,"theme":"wide"}}}',
};

/** Under `ouro.game.<id>`. The statistics and the records are in samples/export-1.json, just as they are stored. */
export const UNFINISHED_SAMPLE =
  '{"version":1,"data":{"link":{"game":"snake","seed":"1"},"title":"Standard","recordKey":"snake/standard/17x15/130ms/1food","bestBefore":0,"open":true,"replay":"ouro replay 1;\\ngame=snake;rules=1;seed=1;ticks=5;hash=91060e8d0bd18dfd;\\npreset=standard;width=17;height=15;tickMs=130;fastestTickMs=130;food=1;\\nstarts=133473727;\\ncommands=5101;\\ncheck=27e70211;\\n","score":1,"ms":585,"at":1798193657521}}';

/** `ouro.ended.<id>`, version 1. */
export const ENDED_SAMPLE =
  '{"version":1,"data":{"recordKey":"snake/standard/17x15/130ms/1food","score":7,"won":false,"ms":9100,"at":1798195200000,"replay":"ouro replay 1;\\ngame=snake;rules=1;seed=1;ticks=13;hash=1c936422a13ecd05;\\nwidth=17;height=15;tickMs=130;fastestTickMs=130;food=1;starts=133473727;\\ncommands=;\\ncheck=e058cb67;\\n"}}';

// What version 1 of each stored format looks like in players' browsers. Every later release must still read these.

export const STORED_SAMPLES = {
  "ouro.preferences": '{"version":1,"data":{"music":false,"sound":true}}',
  "ouro.bests": '{"version":1,"data":{"snake/standard/17x15/130ms/1food":12,"snake/box/24x21/144ms/3food/wrap":34}}',
  "ouro.snake":
    '{"version":1,"data":{"box":{"size":{"width":24,"height":21},"speed":"fast","foods":3,"wrap":true,"theme":"wide"}}}',
};

// The player's styles. They are adopted by its shadow root, which a content security policy allows.

export const STYLES = `
/* An important rule in here outranks any rule of the page. */
:host {
  all: initial !important;
  display: block !important;
  position: relative !important;
  width: 100% !important;
  height: 100% !important;
  overflow: hidden !important;
  isolation: isolate !important;
  border-radius: inherit !important;
  visibility: inherit !important;
  pointer-events: inherit !important;
  direction: ltr !important;
}
:host::before, :host::after { content: none !important }
[hidden] { display: none !important }

/* Gives a size to an element that has none of its own. */
.sizer { display: block; width: 100%; height: auto; min-height: 120px; max-height: calc(90vh - 44px); padding-bottom: 44px }

.frame {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) 44px / minmax(0, 1fr);
  container-type: size;
  border-radius: inherit;
  outline: none;
  color: #fff6e0;
  font: 600 15px / 1.3 ui-rounded, "SF Pro Rounded", Nunito, "Segoe UI", Roboto, system-ui, sans-serif;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}
.frame:focus-visible::after {
  content: "";
  position: absolute;
  inset: 0;
  border: 2px solid #ffc83d;
  border-radius: inherit;
  pointer-events: none;
}
.steered { touch-action: none }
.board { position: relative; cursor: pointer }
.steered .board { cursor: default }
canvas { position: absolute; width: 100%; height: 100%; object-fit: contain }

.card {
  position: absolute;
  inset: auto 8px 6%;
  display: flex;
  align-items: center;
  gap: 12px;
  box-sizing: border-box;
  width: fit-content;
  max-width: min(100% - 16px, 460px);
  max-height: 88%;
  margin: auto;
  padding: 8px 20px 8px 8px;
  overflow: hidden;
  border: 1px solid #ffffff30;
  border-radius: 31px;
  background: #112c31;
  box-shadow: 0 4px 16px #0006;
}
.low .card { inset: 6% 8px auto }
.shooter .card { inset: 22% 8px auto; max-height: 76% }
.card svg { flex: none; padding: 10px; border-radius: 50%; background: #ffc83d; color: #14262b }
.card:not(:has(svg:not([hidden]))) { padding-left: 20px }
.title { font-size: 18px; font-weight: 700; overflow-wrap: anywhere }
.detail { color: #b5d3cf; font-size: 13px; font-weight: 500; overflow-wrap: anywhere }

.bar { display: flex; align-items: center; gap: 10px; padding-right: 14px; background: #112c31; white-space: nowrap }
button {
  all: unset;
  box-sizing: border-box;
  display: grid;
  flex: none;
  place-items: center;
  min-width: 44px;
  height: 44px;
  border-radius: 10px;
  cursor: pointer;
}
@media (hover: hover) { button:hover { color: #ffc83d } }
button:focus-visible, input:focus-visible { outline: 2px solid #ffc83d; outline-offset: -2px }
.bomb { padding: 0 22px; border-block: 5px solid transparent; border-radius: 17px / 22px; background: #ffc83d padding-box; color: #14262b !important }
.icon { width: 24px; height: 24px; fill: none; stroke: currentColor; stroke-width: 2.6; stroke-linecap: round; stroke-linejoin: round }
input { flex: 1; min-width: 44px; height: 44px; margin: 0; accent-color: #ffc83d; color-scheme: dark; background: none; cursor: pointer; touch-action: pan-y }
.scores { display: flex; gap: 10px; margin-left: auto; overflow: hidden; font-variant-numeric: tabular-nums }
.score { position: relative; display: flex; align-items: center; gap: 5px }
.score b { min-width: 2ch; font-size: 17px }
.score:has(.health) { padding-bottom: 13px }
.health { position: absolute; bottom: 0; left: 0; color: #b5d3cf; font-size: 12px; line-height: 13px; white-space: nowrap }
.name { color: #b5d3cf; font-size: 13px }
.dot { width: 10px; height: 10px; border-radius: 50%; forced-color-adjust: none }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

@container (max-width: 260px) or (max-height: 220px) {
  .card { gap: 8px; padding: 4px 12px 4px 4px }
  .card svg { padding: 4px }
  .title { font-size: 14px }
  .detail { font-size: 11px }
}
`;

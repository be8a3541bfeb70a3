/** `connect-src 'self'` admits WebSockets to the page's own host too. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const CHARSET = '<meta charset="utf-8" />';

/**
 * Writes the content security policy into the page, so that it holds on any static host. The dev server, which
 * injects styles, goes without.
 * @returns {import("vite").Plugin}
 */
export function policy() {
  return {
    name: "ouro:policy",
    apply: "build",
    // Small files would otherwise become `data:` addresses.
    config: () => ({ build: { assetsInlineLimit: 0 } }),
    transformIndexHtml(html) {
      if (!html.includes(CHARSET)) throw new Error(`The policy goes after ${CHARSET}, which index.html lacks.`);
      return html.replace(CHARSET, `${CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`);
    },
  };
}

import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#0a1c20";

/**
 * The web app manifest, and the service worker with its list of files. web/app/install registers it.
 * @returns {import("vite").Plugin[]}
 */
export function installable() {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "web/app/install/worker",
    filename: "service-worker.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: { rollupFormat: "iife", globPatterns: ["**/*.{html,js,css,wasm,svg,png}"] },
    manifest: {
      name: "Ouro",
      short_name: "Ouro",
      description: "Snake as it should feel, and a plane shooter: an arcade on WebAssembly.",
      categories: ["games"],
      start_url: "./",
      scope: "./",
      display: "standalone",
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [
        { src: "icons/192.png", sizes: "192x192", type: "image/png" },
        { src: "icons/512.png", sizes: "512x512", type: "image/png" },
        { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}

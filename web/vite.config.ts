import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The engine holds the fonts, the icons and the word lists, so their licences go with it. */
function licences(): Plugin {
  const inFolder = (folder: string) =>
    readdirSync(`../${folder}`)
      .filter((name) => name.startsWith("LICENSE"))
      .map((name) => `${folder}/${name}`);
  const paths = ["LICENSE", ...["fonts", "icons", "words"].flatMap(inFolder)];
  const source = paths.map((path) => `# ${path}\n\n${readFileSync(`../${path}`)}`).join("\n\n");
  return {
    name: "licences",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

export default defineConfig({
  // Relative addresses let the site lie in any folder of any host.
  base: "./",
  server: { fs: { allow: [".."] } },
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: "script-licences.txt" },
  },
  plugins: [
    licences(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "gmpress",
        short_name: "gmpress",
        description: "Turns your adventure notes into a booklet, cards and handouts to print.",
        theme_color: "#8a2f23",
        background_color: "#faf6ee",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
      workbox: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 25 << 20,
        clientsClaim: true,
      },
    }),
  ],
});

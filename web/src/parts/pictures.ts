// The pictures that `scripts/draw-pictures.js` draws.

const addresses = import.meta.glob<string>("../../generated/pictures/*", {
  eager: true,
  import: "default",
  query: "?url",
});

export const picture = (name: string) => addresses[`../../generated/pictures/${name}`];

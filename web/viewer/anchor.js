// Keeps the reader at the same heading when an edit moves it to another page.

/** @typedef {import("./side.js").Entry} Entry */

/** The reader's eye is a little under the window's top edge, by this share of a page. */
const EYE = 0.15;

/** A heading's number changes when one is added before it. */
const spelling = (/** @type {Entry} */ { title }) => title.replace(/^\W*\d+\W*/, "");

/**
 * @param {number} at the place among the old pages
 * @param {Entry[]} before the old outline
 * @param {Entry[]} after the new one
 */
export function samePlace(at, before, after) {
  const distance = (/** @type {Entry} */ { place }) => Math.abs(place.at - at - EYE);
  // The cover has no heading, and never moves.
  if (before.length === 0 || at < Math.floor(before[0].place.at)) return at;
  // The nearest heading may be the very one that is being retyped.
  for (const heading of before.toSorted((one, other) => distance(one) - distance(other))) {
    const isAlike = (/** @type {Entry} */ other) => spelling(other) === spelling(heading);
    const moved = after.filter(isAlike)[before.filter(isAlike).indexOf(heading)];
    if (moved) return Math.max(1, at + moved.place.at - heading.place.at);
  }
  return at;
}

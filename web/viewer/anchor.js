// Keeps the reader at the same heading when an edit moves it to another page.

/** @typedef {import("./side.js").Entry} Entry */

/** A heading's number changes when one is added before it. */
const spelling = (/** @type {Entry} */ { title }) => title.replace(/^\W*\d+\W*/, "");

/**
 * The same place among the new pages, and the heading that it was told by.
 * @param {number} at the place among the old pages
 * @param {Entry | undefined} chosen the heading that the reader went to, if they are still there
 * @param {Entry[]} before the old outline
 * @param {Entry[]} after the new one
 * @returns {{ at: number, heading?: Entry }}
 */
export function samePlace(at, chosen, before, after) {
  // The cover has no heading, and never moves.
  if (before.length === 0 || at < Math.floor(before[0].place.at)) return { at };
  const distance = (/** @type {Entry} */ entry) =>
    entry === chosen ? -1 : Math.abs(entry.place.at - at);
  // The nearest heading may be the very one that is being retyped.
  for (const old of before.toSorted((one, other) => distance(one) - distance(other))) {
    const isAlike = (/** @type {Entry} */ other) => spelling(other) === spelling(old);
    const heading = after.filter(isAlike)[before.filter(isAlike).indexOf(old)];
    if (heading) return { at: Math.max(1, at + heading.place.at - old.place.at), heading };
  }
  return { at };
}

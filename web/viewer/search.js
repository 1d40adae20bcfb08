// The search box, and its matches on the pages of one file.

import { button, html } from "./dom.js";
import { column, pageNumber, pages, reveal } from "./pages.js";
import * as questions from "./questions.js";

/** The most matches that gmpress sends, as `search.rs` sets it. */
const MOST_HITS = 500;
const LABEL = "Search this file";

export const searchBox = html("input", {
  id: "search",
  type: "search",
  placeholder: LABEL,
  "aria-label": LABEL,
  autocomplete: "off",
});
const count = html("output", { id: "matches", "aria-live": "polite" });
export const searchTools = html(
  "span",
  { class: "group", role: "search" },
  searchBox,
  count,
  button("Previous match", "↑", () => go(-1)),
  button("Next match", "↓", () => go(1)),
);

let file = "";
/** @type {questions.Hit[]} */
let hits = [];
let current = 0;
/** The index of the page on which the search was begun. Each letter typed may leave that page. */
let from = 0;
let emptyMessage = "No match";
/** Counts searches, since answers may arrive out of order and only the latest is wanted. */
let requestCount = 0;

function draw() {
  const byPage = Map.groupBy(hits, ({ page }) => page);
  for (const [index, page] of pages.entries())
    page.showMatches(byPage.get(index) ?? [], hits[current]);
  const total = hits.length === MOST_HITS ? `${MOST_HITS}+` : hits.length;
  count.textContent =
    hits.length > 0 ? `${current + 1} of ${total}` : searchBox.value.trim() && emptyMessage;
}

/** @returns whether its answer is the latest */
async function find() {
  const request = ++requestCount;
  const found = searchBox.value.trim() ? await questions.search(file, searchBox.value, from) : [];
  if (request === requestCount)
    [hits, emptyMessage] = [found ?? [], found ? "No match" : "Search needs gmpress running"];
  return request === requestCount;
}

/** @param {number} step */
function go(step) {
  current = (current + step + hits.length) % hits.length || 0;
  draw();
  reveal(column.querySelector("polygon.current"));
}

async function findFromHere() {
  if (!(await find())) return;
  const next = hits.findIndex(({ page }) => page >= from);
  current = Math.max(0, next);
  go(0);
}

/**
 * Searches again after a build. Another file starts with an empty box, since what a GM looks for
 * may be a secret.
 * @param {string} path
 */
export async function searchIn(path) {
  if (path !== file) searchBox.value = "";
  file = path;
  if (!(await find())) return;
  current = Math.max(0, Math.min(current, hits.length - 1));
  draw();
}

searchBox.addEventListener("beforeinput", () => {
  const { selectionStart, selectionEnd, value } = searchBox;
  if (selectionStart === 0 && selectionEnd === value.length) from = pageNumber() - 1;
});
searchBox.addEventListener("input", findFromHere);
searchBox.addEventListener("keydown", ({ key, shiftKey }) => {
  if (key === "Enter") go(shiftKey ? -1 : 1);
});

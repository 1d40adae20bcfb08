// The side panel: the kit's files, and the outline of the one that is shown.

import { button, html, redraw } from "./dom.js";
import { main } from "./pages.js";
import { addressOf } from "./place.js";
import { EVERYTHING } from "./questions.js";

/**
 * @typedef {{ title: string, level: number, page: string, place: import("./place.js").Place }}
 *   Entry
 */

/** In a viewer of fewer pixels than this, the panel lies over the pages. */
const NARROW = 860;

const KEYS = [
  ["/", "Search"],
  ["Enter", "Next match; with Shift, the one before"],
  ["G", "Go to a page"],
  ["N, P", "Next and previous page"],
  ["+, −, 0", "Zoom in, out, and to fit"],
  ["O", "Files and outline; then ↑ and ↓"],
  ["Esc", "Back to the pages"],
];

const lists = { gm: html("div", { id: "gm" }), players: html("div", { id: "players" }) };
const headings = html("div", { id: "outline" });
const keys = KEYS.flatMap(([key, effect]) => [html("dt", {}, key), html("dd", {}, effect)]);

export const side = html(
  "nav",
  { id: "side", "aria-label": "Files and outline" },
  html("section", { class: "gm" }, html("h2", {}, "For the GM only"), lists.gm),
  html("section", { class: "players" }, html("h2", {}, "Safe for players"), lists.players),
  html("section", {}, html("h2", {}, "Outline"), headings),
  html("details", { id: "keys" }, html("summary", {}, "Keys"), html("dl", {}, ...keys)),
);
export const menu = button("Files and outline", "☰", toggleSide, {
  id: "menu",
  "aria-controls": "side",
});

/** @type {Entry[]} */
let outline = [];
/** @type {Entry | undefined} Two columns can have headings at one place, and this one was meant. */
export let chosenHeading;
/** @type {boolean | undefined} */
let isNarrow;

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  side.hidden = !isOpen;
  menu.ariaExpanded = String(isOpen);
}

/** Goes to the heading that is being read, or else to the file. From within the panel, closes it. */
export function toggleSide() {
  const isLeaving = side.contains(document.activeElement) || document.activeElement === menu;
  setOpen(Boolean(side.hidden) || !isLeaving);
  const current = [...side.querySelectorAll("a[aria-current]")].at(-1);
  (current instanceof HTMLElement && !side.hidden ? current : main).focus();
}

export function closeIfInTheWay() {
  if (isNarrow) setOpen(false);
}

/** @param {number} width of the whole viewer */
export function fitSide(width) {
  if (width === 0 || isNarrow === width < NARROW) return;
  isNarrow = width < NARROW;
  side.classList.toggle("over", isNarrow);
  setOpen(!isNarrow);
}

/** @param {string} path */
export function nameOf(path) {
  if (path === EVERYTHING) return "Everything they get";
  const name = path.replace(/^\w+\/|\.pdf$/g, "").replaceAll("-", " ");
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * @param {string[]} paths
 * @param {string} current
 */
export function showFiles(paths, current) {
  for (const [folder, list] of Object.entries(lists)) {
    const listed = paths.filter((path) => path.startsWith(`${folder}/`));
    /** @param {string} path */
    const link = (path) =>
      html("a", { href: `#${encodeURI(path)}`, "data-path": path }, nameOf(path));
    redraw(list, listed, () => listed.map(link));
    markCurrent(list, listed.indexOf(current));
  }
}

/**
 * @param {Entry[]} entries
 * @param {Entry} [chosen]
 */
export function showOutline(entries, chosen) {
  [outline, chosenHeading] = [entries, chosen];
  /** @param {Entry} entry */
  const link = ({ title, level, page, place }) => {
    const element = html("a", { href: addressOf(place) }, title, html("small", {}, page));
    element.style.setProperty("--level", String(level));
    return element;
  };
  redraw(headings, entries, () => entries.map(link));
}

/** @param {number} at */
export function markHeadingAt(at) {
  if (chosenHeading && Math.abs(chosenHeading.place.at - at) < 0.01)
    return markCurrent(headings, outline.indexOf(chosenHeading));
  chosenHeading = undefined;
  // A heading just under the window's top edge is the one being read.
  const passed = outline.findLastIndex(({ place }) => place.at <= at + 0.01);
  // So is one that opens the page, under its margin.
  const [page, next] = [Math.floor(at), outline[passed + 1]?.place.at ?? Infinity];
  const opensPage = next < page + 0.12 && (outline[passed]?.place.at ?? 0) < page;
  markCurrent(headings, opensPage ? passed + 1 : passed);
}

/**
 * Tab stops at only one link of a list, and the arrow keys reach the others.
 * @param {Element} list
 * @param {number} index
 */
function markCurrent(list, index) {
  for (const [nth, link] of [...list.querySelectorAll("a")].entries()) {
    link.ariaCurrent = nth === index ? "true" : null;
    link.tabIndex = nth === Math.max(0, index) ? 0 : -1;
  }
}

headings.addEventListener("click", ({ target }) => {
  const links = [...headings.children];
  chosenHeading = outline[links.findIndex((link) => link.contains(/** @type {Node} */ (target)))];
});

side.addEventListener("keydown", (event) => {
  const links = [...side.querySelectorAll("a")];
  const here = links.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
  const steps = { ArrowDown: here + 1, ArrowUp: here - 1, Home: 0, End: links.length - 1 };
  const next = new Map(Object.entries(steps)).get(event.key);
  if (here < 0 || next === undefined) return;
  event.preventDefault();
  links[next]?.focus();
});

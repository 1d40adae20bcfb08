// The toolbar, and the keys.

import { button, html } from "./dom.js";
import { column, main, pageNumber, pages, scrollTo, zoomBy, zoomLabel } from "./pages.js";
import { searchBox, searchTools } from "./search.js";
import { toggleSide } from "./side.js";

const pageBox = html("input", { id: "page", inputmode: "numeric", autocomplete: "off" });
const pageCount = html("span");
const fit = html("button", { id: "zoom-fit", title: "Fit the window" }, zoomLabel());

export const tools = html(
  "div",
  { id: "tools" },
  searchTools,
  html("label", { class: "group" }, "Page", pageBox, pageCount),
  html(
    "span",
    { class: "group" },
    button("Zoom out", "−", () => zoom(-1)),
    fit,
    button("Zoom in", "+", () => zoom(1)),
  ),
);

export function showPageNumber() {
  if (document.activeElement !== pageBox) pageBox.value = String(pageNumber());
  pageCount.textContent = `of ${pages.length}`;
}

/** @param {-1 | 0 | 1} step */
function zoom(step) {
  zoomBy(step);
  fit.textContent = zoomLabel();
}

/** @param {HTMLInputElement} box */
function enter(box) {
  box.focus();
  box.select();
}

/** @param {number} page */
const bounded = (page) => Math.max(1, Math.min(pages.length, page));

/** @type {Map<string, () => void>} */
const KEYS = new Map([
  ["/", () => enter(searchBox)],
  ["g", () => enter(pageBox)],
  ["n", () => scrollTo(bounded(pageNumber() + 1))],
  ["p", () => scrollTo(bounded(pageNumber() - 1))],
  ["+", () => zoom(1)],
  ["=", () => zoom(1)],
  ["-", () => zoom(-1)],
  ["0", () => zoom(0)],
  ["o", toggleSide],
]);

/** Left to itself, Tab would go to the file's first link, and take the reader there. */
function enterLinks() {
  const { top, bottom } = main.getBoundingClientRect();
  const links = [...column.querySelectorAll("a")];
  const next = links.find((link) => link.getBoundingClientRect().top >= top);
  return (
    next && (() => next.focus({ preventScroll: next.getBoundingClientRect().bottom <= bottom }))
  );
}

/** @param {KeyboardEvent} event */
function actionOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }) {
  if (key === "Tab") return target === main && !shiftKey ? enterLinks() : undefined;
  // The browser's own search would see only the pages that have been loaded.
  if (ctrlKey || metaKey) return key === "f" && pages.length > 0 ? KEYS.get("/") : undefined;
  return altKey || target instanceof HTMLInputElement ? undefined : KEYS.get(key.toLowerCase());
}

/**
 * @param {HTMLElement} scope the element within which the keys work
 * @param {() => void} backToPages
 * @param {(page: number) => void} goToPage
 */
export function listen(scope, backToPages, goToPage) {
  scope.addEventListener("keydown", (event) => {
    const action = event.key === "Escape" ? backToPages : actionOf(event);
    if (action) event.preventDefault();
    action?.();
  });
  pageBox.addEventListener("keydown", ({ key }) => {
    const page = Number.parseInt(pageBox.value, 10);
    if (key === "Enter" && !Number.isNaN(page)) goToPage(bounded(page));
  });
  fit.addEventListener("click", () => zoom(0));
}

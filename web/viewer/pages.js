// The column of pages: their size, and which part of them is in the window.

import { html } from "./dom.js";
import { Page } from "./page.js";
import { load, store } from "./place.js";
import { routes } from "./routes.js";

/** Pixels to the point at 100%, and the most that fitting the window gives. */
const ACTUAL_SIZE = 96 / 72;
const LARGEST_FIT = 1.7;
const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 2.5, 3, 4];
/** The padding of `#pages` on both sides, in pixels. */
const MARGINS = 16;

export const message = html("p", { id: "message", hidden: "" });
export const column = html("div", { id: "pages" });
export const main = html(
  "section",
  { id: "main", tabindex: 0, "aria-label": "Pages" },
  message,
  column,
  routes,
);

/** @type {Page[]} */
export const pages = [];
/** @type {number | null} One of `ZOOMS`, or `null` to fit the window. */
let zoom = load("zoom");
let at = 1;
/** Scrolling that the script did itself must not move the place. */
let scriptedScrollTop = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const page = pages.find(({ element }) => element === target);
      if (page) Object.assign(page, { isNear: isIntersecting }).load();
    }
  },
  { root: main, rootMargin: "150% 0px" },
);

/** The elements that a place counts: the pages, or the sections of the routes. */
const blocks = () =>
  /** @type {HTMLElement[]} */ ([...main.querySelectorAll(".page, #routes > section")]);

function scale() {
  if (zoom) return zoom * ACTUAL_SIZE;
  const widest = Math.max(1, ...pages.map(({ info }) => info.width));
  return Math.min(LARGEST_FIT, Math.max(1, main.clientWidth - MARGINS) / widest);
}

/** @param {number} place as `at` in `place.js` */
export function scrollTo(place) {
  at = place;
  const all = blocks();
  const block = all[Math.min(Math.floor(at), all.length) - 1];
  main.scrollTop = block && at > 1 ? Math.ceil(block.offsetTop + (at % 1) * block.offsetHeight) : 0;
  scriptedScrollTop = main.scrollTop;
  main.dispatchEvent(new CustomEvent("moved", { detail: at }));
}

function arrange() {
  // A hidden viewer has no size, and keeps its place for when it is shown again.
  if (main.clientWidth === 0) return;
  const [pixels, middle] = [scale(), (main.scrollLeft + main.clientWidth / 2) / main.scrollWidth];
  for (const page of pages) page.resize(pixels);
  main.scrollLeft = middle * main.scrollWidth - main.clientWidth / 2;
  scrollTo(at);
}

/**
 * Pages are changed in place, so those that an edit did not touch are not fetched again.
 * @param {import("./questions.js").PageInfo[]} infos
 * @param {number} place
 */
export function show(infos, place) {
  for (const { element } of pages.splice(infos.length)) {
    observer.unobserve(element);
    element.remove();
  }
  for (const info of infos.slice(pages.length)) {
    const page = new Page(info, pages.length);
    pages.push(page);
    observer.observe(column.appendChild(page.element));
  }
  for (const [index, page] of pages.entries()) Object.assign(page, { info: infos[index] }).load();
  at = place;
  arrange();
}

export const zoomLabel = () => (zoom ? `${Math.round(zoom * 100)}%` : "Fit");

/** @param {-1 | 0 | 1} step 0 fits the window */
export function zoomBy(step) {
  const now = scale() / ACTUAL_SIZE;
  const next =
    step > 0
      ? ZOOMS.find((size) => size > now * 1.02)
      : ZOOMS.findLast((size) => size < now * 0.98);
  zoom = step === 0 ? null : (next ?? zoom);
  store("zoom", zoom);
  arrange();
}

/**
 * The place that shows a position with a little room above it.
 * @param {import("./questions.js").Position} position
 * @param {import("./questions.js").PageInfo[]} infos
 */
export function placeOf({ page, y }, infos) {
  return page + 1 + Math.min(0.999, Math.max(0, y - 24) / (infos[page]?.height ?? Infinity));
}

/**
 * Scrolls a shape on a page to the middle of the window, unless it is in view. The browser's own
 * `scrollIntoView` would also move the page round the viewer.
 * @param {Element | null} shape
 */
export function reveal(shape) {
  if (!shape) return;
  const [box, view] = [shape.getBoundingClientRect(), main.getBoundingClientRect()];
  if (box.top < view.top + 20 || box.bottom > view.bottom - 60)
    main.scrollTop += box.top - view.top - view.height / 2;
  if (box.left < view.left || box.right > view.right) main.scrollLeft += box.left - view.left - 20;
  handleScroll();
}

/** The page that a reader would say they are on, counted from 1. */
export function pageNumber() {
  return Math.max(1, Math.min(pages.length, Math.floor(at + 0.15)));
}

/** @param {(at: number) => void} listener */
export function onMove(listener) {
  main.addEventListener("moved", (event) =>
    listener(/** @type {CustomEvent<number>} */ (event).detail),
  );
}

function handleScroll() {
  if (main.scrollTop === scriptedScrollTop || main.clientWidth === 0) return;
  scriptedScrollTop = main.scrollTop;
  const all = blocks();
  const index = all.findLastIndex((block) => block.offsetTop <= main.scrollTop);
  const block = all[index];
  at = block
    ? index + 1 + Math.min(0.999, (main.scrollTop - block.offsetTop) / block.offsetHeight)
    : 1;
  main.dispatchEvent(new CustomEvent("moved", { detail: at }));
}

main.addEventListener("scroll", handleScroll);
new ResizeObserver(arrange).observe(main);

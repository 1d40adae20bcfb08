// The viewer as a whole: shows the file that the reader has chosen, at the place where they were.

import { samePlace } from "./anchor.js";
import { listen, showPageNumber, tools } from "./controls.js";
import { html } from "./dom.js";
import * as column from "./pages.js";
import { addressOf, load, placeIn, store, updateAddress, visit } from "./place.js";
import * as questions from "./questions.js";
import { ROUTES, showRoutes, titleOf } from "./routes.js";
import { searchIn } from "./search.js";
import * as side from "./side.js";

/**
 * What the page round the viewer does.
 * @typedef {object} Host
 * @property {HTMLElement} keysFrom the element within which the viewer's keys work
 * @property {() => string} placeKey tells one kit's remembered places from another's
 * @property {(file: string) => string | undefined} whyEmpty in place of the usual words
 * @property {(file: string) => void} onShow
 * @property {(found: Awaited<ReturnType<typeof questions.origin>>) => void} onOrigin
 * @property {(id: number) => void} [onMark]
 * @property {(file: string) => HTMLElement} [focusTarget]
 */

const audience = html("strong", { id: "audience" });
const path = html("span", { id: "path" });
export const bar = html("div", { id: "bar" }, side.menu, audience, path);
const view = html("div", { id: "view" }, tools, column.main);
export const viewer = html("div", { class: "viewer" }, bar, side.side, view);

/** @type {Host} */
let host;
/** @type {questions.Kit | null} */
let kit = null;
/** @type {string[]} The paths of the host's own views. */
let others = [];
/** Where the reader is. It has no file until there is a kit to choose one from. */
let place = placeIn(location.hash);
/** @type {side.Entry[]} The outline of the pages that are shown. */
let outline = [];
/** Counts calls of `show`, since an outline may arrive after the reader has moved on. */
let showCount = 0;

const placeKey = (file = "") => `place:${host.placeKey()}:${file}`;
const openDocument = () => kit?.documents.find(({ path }) => path === place.file);
export const hasPages = () => column.pages.length > 0;

function paths() {
  const files = kit?.documents.map(({ path }) => path) ?? [];
  return [...files, ...(kit?.routes.length ? [ROUTES] : []), ...others];
}

/** Why there is nothing to see. Another file never stands in, since players may be watching. */
function whyEmpty() {
  if (openDocument()?.isPending) return "Setting these pages…";
  const gone = `“${side.nameOf(place.file)}” is not in the kit now. `;
  const usual = paths().includes(place.file) ? "" : `${gone}It comes back if an edit restores it.`;
  return host.whyEmpty(place.file) ?? usual;
}

function showFrame() {
  const isForPlayers = place.file.startsWith("players/");
  bar.className = isForPlayers ? "players" : "gm";
  audience.textContent = isForPlayers ? "Safe for players" : "For the GM only";
  path.textContent = openDocument()?.path ?? "";
  tools.hidden = !openDocument();
  side.showFiles(paths(), place.file);
  showRoutes(place.file === ROUTES ? (kit?.routes ?? []) : []);
  Object.assign(column.message, { textContent: whyEmpty(), hidden: !whyEmpty() });
}

/** @param {questions.KitFile} file */
async function navigationOf({ path, pages }) {
  const { outline = [], links = [] } = (await questions.navigation(path)) ?? {};
  /** @param {questions.Position} position */
  const placeOf = (position) => ({ file: path, at: column.placeOf(position, pages) });
  const safe = links.filter(({ to }) => typeof to !== "string" || /^(https?|mailto):/i.test(to));
  return {
    entries: outline.map(({ at, ...rest }) => ({
      ...rest,
      page: `${at.page + 1}`,
      place: placeOf(at),
    })),
    links: safe.map(({ to, ...rest }) => ({
      ...rest,
      href: typeof to === "string" ? to : addressOf(placeOf(to)),
    })),
  };
}

function navigationOfRoutes() {
  const accounts = place.file === ROUTES ? (kit?.routes ?? []) : [];
  /** @type {(account: questions.Account, index: number) => side.Entry} */
  const entry = (account, index) => ({
    title: titleOf(account),
    level: 1,
    page: "",
    place: { file: ROUTES, at: index + 1 },
  });
  return { entries: accounts.map(entry), links: [] };
}

async function show() {
  const count = ++showCount;
  if (!place.file && kit) {
    const last = load(placeKey());
    place = paths().includes(last?.file) ? last : { file: paths()[0] ?? "", at: 1 };
  }
  const file = openDocument();
  showFrame();
  host.onShow(place.file);
  const { entries, links } = file ? await navigationOf(file) : navigationOfRoutes();
  if (count !== showCount) return;
  const { at, heading } = samePlace(place.at, side.chosenHeading, outline, entries);
  outline = entries;
  side.showOutline(outline, heading);
  column.show(file?.pages ?? [], at);
  const byPage = Map.groupBy(links, ({ page }) => page);
  for (const [index, page] of column.pages.entries()) page.showLinks(byPage.get(index) ?? []);
  searchIn(place.file);
  viewer.dispatchEvent(new Event("shown"));
}

/**
 * @param {questions.Kit | null} built
 * @param {string[]} ownViews the paths of the host's own views, which are listed among the files
 */
export function showKit(built, ownViews = []) {
  [kit, others] = [built, ownViews];
  return show();
}

function backToPages() {
  host.onOrigin(null);
  side.closeIfInTheWay();
  (host.focusTarget?.(place.file) ?? column.main).focus({ preventScroll: true });
}

/** Goes to the place in the address. */
export function followAddress() {
  const next = placeIn(location.hash);
  const isOtherFile = next.file !== place.file;
  place = next;
  if (!isOtherFile) return column.scrollTo(place.at);
  // Nothing of one file may linger while the next one loads.
  outline = [];
  side.showOutline([]);
  column.show([], place.at);
  return show();
}

/**
 * Opens a file where the reader left it, and leaves the focus where it is.
 * @param {string} file
 */
export async function open(file) {
  if (file === place.file) return;
  visit({ file, at: load(placeKey(file)) ?? 1 });
  await followAddress();
}

/** @param {import("./place.js").Place} to */
function go(to) {
  visit(to);
  followAddress();
  backToPages();
}

/** @param {MouseEvent} click */
async function handleClick(click) {
  const target = /** @type {Element} */ (click.target);
  const [link, mark] = [target.closest("a"), target.getAttribute("data-mark")];
  const address = link?.getAttribute("href") ?? "";
  if (address.startsWith("#") && !(click.ctrlKey || click.metaKey || click.shiftKey)) {
    click.preventDefault();
    // A link to a file goes to where the reader left it.
    go(placeIn(address, (file) => load(placeKey(file))));
  } else if (mark !== null) {
    host.onMark?.(Number(mark));
  } else if (!link && column.main.contains(target)) {
    const page = column.pages.find(({ element }) => element.contains(target));
    host.onOrigin(await page?.originOf(click));
  }
}

/** @param {number} at */
function handleMove(at) {
  place = { ...place, at };
  showPageNumber();
  side.markHeadingAt(at);
  if (!kit || !place.file) return;
  updateAddress(place);
  store(placeKey(), place);
  store(placeKey(place.file), at);
}

/** @param {Host} given */
export function start(given) {
  host = given;
  column.show([], place.at);
  column.onMove(handleMove);
  listen(host.keysFrom, backToPages, (page) => go({ ...place, at: page }));
  addEventListener("popstate", followAddress);
  viewer.addEventListener("click", handleClick);
  column.main.addEventListener("pointerdown", side.closeIfInTheWay);
  new ResizeObserver(() => side.fitSide(viewer.clientWidth)).observe(viewer);
}

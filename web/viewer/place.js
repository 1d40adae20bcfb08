// Where the reader is. It is kept in the address, for Back and reloads, and in storage, for a new
// tab.

/**
 * `at` counts pages from 1, and its fraction is how far down that page the window starts.
 * @typedef {{ file: string, at: number }} Place
 */

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 350;

/** @param {Place} place */
export const addressOf = ({ file, at }) => `#${encodeURI(file)}@${at.toFixed(4)}`;

/**
 * @param {string} address as `addressOf` writes it, or with a file alone
 * @param {(file: string) => number | null} usual the place in a file for which the address gives
 *   none
 * @returns {Place} with an empty file, if the address names none
 */
export function placeIn(address, usual = () => 1) {
  const [, name = "", at] = address.match(/^#(.+?)(?:@(\d+(?:\.\d+)?))?$/) ?? [];
  try {
    const file = decodeURI(name);
    return { file, at: Math.max(1, Number(at ?? usual(file))) };
  } catch {
    return { file: "", at: 1 };
  }
}

/**
 * Storage may be switched off, and the viewer works without it.
 * @param {string} key
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The viewer works without it.
  }
}

/** @type {Place | null} */
let pending = null;
let timer = 0;

/** Puts the latest place into the address now. */
export function flushAddress() {
  if (pending) history.replaceState(null, "", addressOf(pending));
  pending = null;
}

/** @param {Place} place */
export function updateAddress(place) {
  pending = place;
  if (timer) return;
  flushAddress();
  timer = setTimeout(() => {
    timer = 0;
    if (pending) updateAddress(pending);
  }, ADDRESS_INTERVAL_MS);
}

/**
 * Puts a place into the address, so that Back returns from it.
 * @param {Place} place
 */
export function visit(place) {
  flushAddress();
  history.pushState(null, "", addressOf(place));
}

/** Drops the place that was still to be put into the address, which now has another. */
export function forgetAddress() {
  pending = null;
}

addEventListener("popstate", forgetAddress);
addEventListener("pagehide", flushAddress);

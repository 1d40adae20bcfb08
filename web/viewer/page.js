// One page: its picture, and over that its selectable text, its links, marks and matches.

import { html, redraw, svg } from "./dom.js";
import { placeIn } from "./place.js";
import * as questions from "./questions.js";

/** @typedef {{ hit: questions.Hit, id: number, style: string }} Mark `style` is a class */

/** @param {questions.Line} line */
function selectable({ toPage, size, text, starts }) {
  return svg(
    "text",
    { transform: `matrix(${toPage.join(" ")})`, "font-size": size, x: starts.join(" ") },
    text,
  );
}

export class Page {
  picture = html("img", { alt: "", hidden: "" });
  notice = html(
    "p",
    { class: "unavailable", hidden: "" },
    "This page appears with the next build.",
  );
  text = svg("g");
  matches = svg("g");
  links = svg("g");
  marks = svg("g", { "aria-hidden": "true" });
  overlay = svg("svg", {}, this.matches, this.text, this.links, this.marks);
  element = html("div", { class: "page", role: "group" }, this.picture, this.notice, this.overlay);
  /** The name of the page that is drawn or on its way. */
  loaded = "";
  isNear = false;
  /** @type {Map<string, Element>} */
  lines = new Map();

  /**
   * @param {questions.PageInfo} info
   * @param {number} index
   */
  constructor(info, index) {
    this.info = info;
    this.element.ariaLabel = `Page ${index + 1}`;
    this.picture.onload = () => this.showPicture(true);
    this.picture.onerror = () => this.showPicture(false);
  }

  /** @param {boolean} isThere */
  showPicture(isThere) {
    URL.revokeObjectURL(this.picture.src);
    this.picture.hidden = !isThere;
    this.notice.hidden = isThere;
    if (!isThere) this.loaded = "";
  }

  /** @param {number} scale pixels to the point */
  resize(scale) {
    const { width, height } = this.info;
    Object.assign(this.element.style, {
      width: `${width * scale}px`,
      height: `${height * scale}px`,
    });
    this.overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }

  /**
   * Fetches the page if it is near the window. The old picture stays until the new one has come.
   */
  async load() {
    const { name } = this.info;
    if (!this.isNear || this.loaded === name) return;
    this.loaded = name;
    const [picture, lines] = await Promise.all([questions.picture(name), questions.lines(name)]);
    if (this.loaded !== name) return;
    this.showText(lines ?? []);
    if (!picture) return this.showPicture(false);
    // As an image, an SVG can neither run nor fetch anything.
    URL.revokeObjectURL(this.picture.src);
    this.picture.src = URL.createObjectURL(picture);
  }

  /**
   * Laying this text out is slow, so the lines that an edit did not touch stay.
   * @param {questions.Line[]} lines
   */
  showText(lines) {
    const before = this.lines;
    const keyed = lines.map((line) => /** @type {const} */ ([JSON.stringify(line), line]));
    this.lines = new Map(keyed.map(([key, line]) => [key, before.get(key) ?? selectable(line)]));
    for (const [key, element] of before) if (!this.lines.has(key)) element.remove();
    let next = this.text.firstChild;
    for (const element of this.lines.values()) {
      if (element === next) next = next.nextSibling;
      else this.text.insertBefore(element, next);
    }
  }

  /** @param {{ edges: questions.Link["edges"], href: string }[]} links */
  showLinks(links) {
    const drawn = links.map(({ edges: [left, top, right, bottom], href }) => {
      const isOutside = !href.startsWith("#");
      const area = svg("rect", { x: left, y: top, width: right - left, height: bottom - top });
      const label = isOutside ? href : `Go to page ${Math.floor(placeIn(href).at)}`;
      return svg(
        "a",
        { href, target: isOutside ? "_blank" : "_self" },
        svg("title", {}, label),
        area,
      );
    });
    redraw(this.links, links, () => drawn);
  }

  /**
   * @param {questions.Hit[]} hits
   * @param {questions.Hit | undefined} current
   */
  showMatches(hits, current) {
    const boxes = hits.flatMap((hit) =>
      hit.boxes.map((corners) =>
        svg("polygon", { points: corners.join(" "), class: hit === current ? "current" : "" }),
      ),
    );
    this.matches.replaceChildren(...boxes);
  }

  /** @param {Mark[]} marks */
  showMarks(marks) {
    /** @param {Mark} mark */
    const boxes = ({ hit, id, style }) =>
      hit.boxes.map((corners) =>
        svg("polygon", { points: corners.join(" "), class: `mark ${style}`, "data-mark": id }),
      );
    redraw(this.marks, marks, () => marks.flatMap(boxes));
  }

  /** @param {MouseEvent} click */
  originOf({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const scale = width / this.info.width;
    return questions.origin(this.info.name, (clientX - left) / scale, (clientY - top) / scale);
  }
}

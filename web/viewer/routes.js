// The routes to each ending, for the standard game and each variant.

import { html, redraw } from "./dom.js";

/** @typedef {import("./questions.js").Account} Account */

export const ROUTES = "gm/routes";
export const routes = html("article", { id: "routes", hidden: "" });

/** @param {Account} account */
export function titleOf({ chapter, variant }) {
  const game = variant ? `Variant: ${variant}` : "Standard game";
  return chapter ? `${chapter} · ${game}` : game;
}

/** @param {import("./questions.js").Steps} steps */
function table({ columns, start, rows }) {
  /** @type {(first: (Node | string)[], values: number[]) => Node} */
  const row = (first, values) =>
    html("tr", {}, html("td", {}, ...first), ...values.map((n) => html("td", {}, `${n}`)));
  const steps = rows.map(({ title, values, events }, index) =>
    row(
      [`${index + 1}. ${title}`, ...events.map((event) => html("small", {}, `Event: ${event}`))],
      values,
    ),
  );
  const header = ["Step", ...columns].map((column) => html("th", { scope: "col" }, column));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...header)),
    html("tbody", {}, row(["Start"], start), ...steps),
  );
}

/** @param {import("./questions.js").Remark} remark */
function paragraph({ label, text, isFault }) {
  return html(
    "p",
    { class: isFault ? "fault" : "" },
    label ? html("strong", {}, `${label}: `) : "",
    text,
  );
}

/** @param {Account} account */
function section(account) {
  const topics = account.topics.flatMap(({ title, steps, remarks }) => [
    html("h3", {}, title),
    steps ? table(steps) : "",
    ...remarks.map(paragraph),
  ]);
  return html(
    "section",
    {},
    html("h2", {}, titleOf(account)),
    html("small", {}, account.extent),
    ...topics,
  );
}

/** @param {Account[]} accounts none while another file is shown */
export function showRoutes(accounts) {
  redraw(routes, accounts, () => accounts.map(section));
  routes.hidden = accounts.length === 0;
}

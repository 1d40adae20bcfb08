// The band that says which cards to print again.

import { html, redraw } from "../dom.js";

export const reprint = html("div", { id: "reprint", role: "status", hidden: "" });

/**
 * Lists the cards to print again. Beside a players' file they are only counted, since players may
 * not have found them yet, and an old title may since have become a secret.
 * @param {import("../questions.js").Kit | null} kit
 * @param {string} file the one that is shown
 */
export function showReprint(kit, file) {
  const isForPlayers = file.startsWith("players/");
  /** @param {string[]} [cards] */
  const listed = (cards = []) =>
    isForPlayers && cards.length > 0
      ? `${cards.length} card${cards.length === 1 ? "" : "s"}, named beside any file of the GM’s`
      : cards.join(", ");
  const [toPrint, toDiscard] = [listed(kit?.toPrint), listed(kit?.toDiscard)];
  /** @type {(advice: string, cards: string) => Node | string} */
  const line = (advice, cards) => (cards ? html("p", {}, html("strong", {}, advice), cards) : "");
  const advice = () => [
    line("Print again: ", toPrint),
    line("Throw away: ", toDiscard),
    html(
      "p",
      {},
      "Then run ",
      html("code", {}, "gmpress printed FILE"),
      " in another terminal, with your source for FILE.",
    ),
  ];
  const isNeeded = toPrint.length + toDiscard.length > 0;
  redraw(reprint, [toPrint, toDiscard], isNeeded ? advice : () => []);
  reprint.hidden = !isNeeded;
}

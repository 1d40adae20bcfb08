// The page of `watch --serve`: follows what gmpress builds, and hands it to the viewer.

import { html } from "../dom.js";
import { main } from "../pages.js";
import { placeName } from "../problems.js";
import * as questions from "../questions.js";
import * as reader from "../reader.js";
import { side } from "../side.js";
import { list, PROBLEMS, panel, showProblems } from "./problem-panel.js";
import { reprint, showReprint } from "./reprint.js";

const RETRY_MS = 400;

const title = html("h1", { id: "title" }, "gmpress");
const status = html("span", { id: "status", role: "status" }, "Building…");
const pdf = html("a", { id: "pdf", target: "_blank", hidden: "" }, "Open PDF");
const origin = html("output", { id: "origin", "aria-live": "polite", hidden: "" });
const stopped = html(
  "p",
  { id: "stopped", role: "alert", hidden: "" },
  "gmpress has stopped. Run the same command again, and this page goes on where you are.",
);

/** @type {questions.State & { version: string }} */
let state = { version: "", progress: "building", problems: [], kit: null };

/** @type {questions.Answerer} */
async function askServer(question) {
  try {
    const response = await fetch(`/${question}`);
    return response.ok ? await response.blob() : undefined;
  } catch {
    return undefined;
  }
}

/** @param {boolean} isRunning */
function showStatus(isRunning) {
  const failure = state.kit ? "Not built. This is the last good kit." : "Not built. No kit yet.";
  const words = { building: "Building…", built: "Up to date", failed: failure };
  status.textContent = isRunning ? words[state.progress] : "Stopped";
  status.className = isRunning ? state.progress : "failed";
  stopped.hidden = isRunning;
}

/** @param {string} file */
function showBeside(file) {
  // The title is the name of the source's file, which may give the story away.
  const shown = file.startsWith("players/") ? undefined : state.kit?.title;
  document.title = shown ?? "gmpress";
  title.textContent = document.title;
  const isFile = file.endsWith(".pdf") && state.kit?.documents.some(({ path }) => path === file);
  Object.assign(pdf, { href: `/${encodeURI(file)}`, hidden: !isFile });
  showProblems(state.problems, file);
  showReprint(state.kit, file);
  // After an edit, the line that was shown may hold other words.
  origin.hidden = true;
}

/** @param {{ origin: questions.Origin | null } | null | undefined} found */
function showOrigin(found) {
  const none = "No line of your source can be told from these words.";
  origin.textContent = found?.origin ? placeName(found.origin) : none;
  origin.hidden = !found;
}

/** @param {string} file */
function whyEmpty(file) {
  if (file === PROBLEMS) return state.problems.length > 0 ? "" : "There are no problems.";
  if (state.kit) return undefined;
  const failed = "No kit yet. Mend the errors and save, and it appears here.";
  return state.progress === "failed" ? failed : "Building…";
}

async function follow() {
  for (;;) {
    // This waits a while for a state other than the one seen, and gives `null` if there is none.
    const next = await questions.ask("state", { seen: state.version });
    if (next) {
      const isBuilding = next.progress === "building";
      // A restarted gmpress has no kit while it builds, and the pages can stay meanwhile.
      state = isBuilding && !next.kit ? { ...next, kit: state.kit } : next;
      const others = state.problems.length > 0 ? [PROBLEMS] : [];
      if (!isBuilding || !reader.hasPages()) await reader.showKit(state.kit, others);
    }
    showStatus(next !== undefined);
    if (next === undefined) await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}

questions.connect(askServer);
side.prepend(title);
reader.bar.append(status, pdf);
main.before(stopped, reprint, panel);
main.after(origin);
document.body.append(reader.viewer);
reader.start({
  keysFrom: document.documentElement,
  placeKey: () => state.kit?.title ?? "",
  focusTarget: (file) => (file === PROBLEMS && !panel.hidden ? list : main),
  whyEmpty,
  onShow: showBeside,
  onOrigin: showOrigin,
});
main.focus();
follow();

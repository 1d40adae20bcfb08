"use strict";

const ROUTES = "gm/routes";
const POLL_MS = 150;
const PIXELS_PER_POINT = 1.5;

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

let state = { build: "none", documents: [], diagnostics: [] };
let current = decodeURIComponent(location.hash.slice(1));
const scrolls = new Map();

function select(path) {
  scrolls.set(current, byId("main").scrollTop);
  current = path;
  history.replaceState(null, "", `#${path}`);
  byId("pages").replaceChildren();
  showDocument();
  byId("main").scrollTop = scrolls.get(path) ?? 0;
}

function showTabs(paths) {
  for (const side of ["gm", "players"]) {
    const tabs = paths.filter((path) => path.startsWith(`${side}/`)).map((path) => {
      const name = path.slice(side.length + 1).replace(".pdf", "").replaceAll("-", " ");
      const tab = make("button", { textContent: name[0].toUpperCase() + name.slice(1), onclick: () => select(path) });
      tab.dataset.path = path;
      tab.setAttribute("role", "tab");
      tab.setAttribute("aria-selected", path === current);
      return tab;
    });
    byId(side).replaceChildren(...tabs);
    byId(side).parentElement.hidden = tabs.length === 0;
  }
}

// Pictures are changed in place and have their size up front, so the scroll position holds.
function showPages(pages) {
  const shown = byId("pages");
  while (shown.children.length > pages.length) shown.lastChild.remove();
  pages.forEach(({ name, size: [width, height] }, index) => {
    const picture = shown.children[index] ?? shown.appendChild(make("img", { loading: "lazy", alt: `Page ${index + 1}` }));
    Object.assign(picture, { width: width * PIXELS_PER_POINT, height: height * PIXELS_PER_POINT });
    if (picture.getAttribute("src") !== `/pages/${name}`) picture.src = `/pages/${name}`;
  });
}

function showDocument() {
  const paths = state.documents.map(({ path }) => path).concat(state.routes ? [ROUTES] : []);
  if (paths.length > 0 && !paths.includes(current)) current = paths[0];
  const isForPlayers = current.startsWith("players/");
  const shown = state.documents.find(({ path }) => path === current);
  showTabs(paths);
  showPages(shown?.pages ?? []);
  byId("bar").className = isForPlayers ? "players" : "gm";
  byId("audience").textContent = isForPlayers ? "Safe for players" : "For the GM only";
  byId("path").textContent = shown?.path ?? "";
  Object.assign(byId("pdf"), { href: `/${current}`, hidden: !shown });
  Object.assign(byId("routes"), { textContent: state.routes ?? "", hidden: current !== ROUTES });
}

function showDiagnostics(hadFailed) {
  const tally = ["error", "warning", "note"].flatMap((severity) => {
    const count = state.diagnostics.filter((found) => found.severity === severity).length;
    return count === 0 ? [] : `${count} ${severity}${count === 1 ? "" : "s"}`;
  });
  const errorsFirst = state.diagnostics.toSorted((a, b) => (b.severity === "error") - (a.severity === "error"));
  byId("tally").textContent = tally.join(", ");
  byId("findings").replaceChildren(...errorsFirst.map(({ severity, text }) => make("pre", { className: severity, textContent: text })));
  byId("diagnostics").hidden = tally.length === 0;
  if (state.failed || hadFailed) byId("diagnostics").open = state.failed;
}

function showStatus(textContent, hasFailed) {
  Object.assign(byId("status"), { textContent, className: hasFailed ? "failed" : "" });
}

async function poll() {
  try {
    const news = await (await fetch(`/state?seen=${state.build}`)).json();
    if (news) {
      const hadFailed = state.failed;
      state = news;
      byId("title").textContent = document.title = state.title ?? "gmpress";
      showDocument();
      showDiagnostics(hadFailed);
    }
    showStatus(state.failed ? "Not built. This is the last good kit." : state.build ? "Up to date" : "Building…", state.failed);
  } catch {
    showStatus("gmpress watch has stopped.", true);
  }
  setTimeout(poll, POLL_MS);
}

poll();

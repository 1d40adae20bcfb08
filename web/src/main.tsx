import "../viewer/viewer.css";
import "./styles/base.css";
import "./styles/start.css";
import "./styles/workspace.css";
import "./styles/panels.css";
import { render } from "preact";
import { startBuilding } from "./engine/builds.ts";
import { startNavigating } from "./navigation.ts";
import { DropTarget } from "./parts/drop-target.tsx";
import { Notices, showErrors } from "./parts/notices.tsx";
import { startViewer } from "./parts/viewer.tsx";
import { Start } from "./screens/start.tsx";
import { Workspace } from "./screens/workspace.tsx";
import { adventure } from "./storage/open-adventure.ts";
import { keepOffline } from "./updates.ts";

function App() {
  const id = adventure.value?.id;
  return (
    <>
      {id ? <Workspace key={id} /> : <Start />}
      <DropTarget />
      <Notices />
    </>
  );
}

async function start(root: HTMLElement) {
  if (!isSecureContext) {
    root.textContent = "gmpress keeps your work only at an address with https, or at localhost.";
    return;
  }
  showErrors();
  startViewer();
  await startNavigating();
  render(<App />, root);
  // The offline copy is made afterwards, so that the engine is downloaded only once.
  await startBuilding();
  performance.mark("ready");
  keepOffline();
}

start(document.getElementById("app") as HTMLElement);

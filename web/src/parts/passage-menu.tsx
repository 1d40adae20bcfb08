// What can be said of a passage that was clicked on a page.

import { useSignalEffect } from "@preact/signals";
import { placeName } from "../../viewer/problems.js";
import { editAt, isEditable } from "../editor/target.ts";
import { tab } from "../navigation.ts";
import { KindChooser, treat } from "../panels/treat.tsx";
import { clicked } from "./viewer.tsx";

export function PassageMenu() {
  useSignalEffect(() => {
    const origin = clicked.value;
    if (!origin || origin === "unknown" || tab.peek() !== "edit" || !isEditable(origin.file))
      return;
    clicked.value = null;
    editAt(origin.file, origin.line);
  });
  const origin = clicked.value;
  if (!origin) return null;
  const close = (
    <button type="button" class="close" aria-label="Close" onClick={() => (clicked.value = null)}>
      ×
    </button>
  );
  if (origin === "unknown")
    return (
      <div class="passage-menu" role="status">
        <p>These words cannot be traced to one line of your notes.</p>
        {close}
      </div>
    );
  const { target, file, line } = origin;
  return (
    <section class="passage-menu" aria-label="The passage that you clicked">
      <p>
        {target && <strong>“{target.text}” </strong>}
        <small>{placeName(origin)}</small>
      </p>
      <div class="actions">
        {target && (
          <>
            <button type="button" onClick={() => treat(target, { as: "handout" })}>
              This is a handout
            </button>
            <button type="button" onClick={() => treat(target, { as: "gm" })}>
              Keep from the players
            </button>
            <KindChooser target={target} />
          </>
        )}
        {isEditable(file) && (
          <button type="button" onClick={() => editAt(file, line)}>
            Edit this line
          </button>
        )}
      </div>
      {close}
    </section>
  );
}

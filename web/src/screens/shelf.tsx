// The adventures that this browser keeps.

import { addressOf, go } from "../navigation.ts";
import type { Adventure } from "../storage/database.ts";
import { deleteAdventure, erase, setDeleted, shelf } from "../storage/shelf.ts";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Kept({ own }: { own: Adventure }) {
  const open = (click: MouseEvent) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    go(own.id);
  };
  return (
    <li>
      <span>
        <a href={addressOf(own.id)} onClick={open}>
          {own.title}
        </a>
        <small>
          {when.format(own.changed)}
          {!own.hasCopy && <b> · The only copy of your changes is in this browser</b>}
        </small>
      </span>
      <button type="button" aria-label={`Delete ${own.title}`} onClick={() => deleteAdventure(own)}>
        Delete
      </button>
    </li>
  );
}

function Deleted({ own: { id, title } }: { own: Adventure }) {
  const eraseIfSure = () => confirm(`Erase “${title}”? This cannot be undone.`) && erase(id);
  return (
    <li>
      <span>{title}</span>
      <button type="button" aria-label={`Restore ${title}`} onClick={() => setDeleted(id, false)}>
        Restore
      </button>
      <button type="button" aria-label={`Erase for good: ${title}`} onClick={eraseIfSure}>
        Erase for good
      </button>
    </li>
  );
}

export function Shelf() {
  const kept = shelf.value.filter(({ isDeleted }) => !isDeleted);
  const deleted = shelf.value.filter(({ isDeleted }) => isDeleted);
  if (shelf.value.length === 0) return null;
  return (
    <section class="shelf">
      <h2>Your adventures</h2>
      <ul class="rows">
        {kept.map((own) => (
          <Kept key={own.id} own={own} />
        ))}
      </ul>
      {deleted.length > 0 && (
        <details>
          <summary>Deleted ({deleted.length})</summary>
          <ul class="rows">
            {deleted.map((own) => (
              <Deleted key={own.id} own={own} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

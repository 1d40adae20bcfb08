import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { withEngine } from "../engine/client.ts";
import { Dialog } from "../parts/dialog.tsx";

const MOST_ICONS = 60;

function useIcons(word: string, count: number) {
  const icons = useSignal<{ name: string; path: string }[] | null>(null);
  useEffect(() => {
    // The worker answers in order, so the last answer is for the last word.
    const found = withEngine((calls) => calls.icons(word, count));
    found.then((all) => (icons.value = all)).catch(() => undefined);
  }, [word, count]);
  return icons.value;
}

const Outline = ({ path }: { path?: string }) => (
  <svg class="icon" viewBox="0 0 2048 2048" aria-hidden="true">
    <path d={path} />
  </svg>
);

export const Icon = ({ name }: { name: string }) => <Outline path={useIcons(name, 1)?.[0]?.path} />;

interface Props {
  /** What the icon is for. */
  title: string;
  onPick: (name: string) => void;
  onClose: () => void;
}

export function IconPicker({ title, onPick, onClose }: Props) {
  const word = useSignal(/(\p{L}+)\P{L}*$/u.exec(title.replace(/\(.*\)/, ""))?.[1] ?? "");
  const icons = useIcons(word.value, MOST_ICONS);
  const pick = (name: string) => {
    onClose();
    onPick(name);
  };
  return (
    <Dialog title={`An icon for “${title}”`} onClose={onClose}>
      <div class="actions">
        <input
          aria-label="Search the icons"
          placeholder="Search, such as “skull”"
          value={word}
          onInput={(event) => (word.value = event.currentTarget.value)}
        />
        <button type="button" onClick={() => pick("none")}>
          No icon
        </button>
      </div>
      <p class="hint" role="status">
        {icons?.length === 0 &&
          "No icon has that word. Try a plain thing, such as “door” or “wolf”."}
      </p>
      <div class="icon-grid">
        {icons?.map(({ name, path }) => (
          <button type="button" key={name} onClick={() => pick(name)}>
            <Outline path={path} />
            {name.replaceAll("-", " ")}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

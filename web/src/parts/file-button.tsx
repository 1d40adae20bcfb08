import { type Chosen, fromInput } from "../files/incoming.ts";

interface Props {
  label: string;
  /** Its name for a screen reader, where several have one label. */
  name?: string;
  takes?: "one" | "several" | "folder";
  accept?: string;
  class?: string;
  onChoose: (chosen: Chosen[]) => unknown;
}

/** A file input that looks like a button. */
export function FileButton({ label, name, takes = "several", accept, onChoose, ...rest }: Props) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const chosen = fromInput(input.files);
    // The same file may be chosen again after it has been edited.
    input.value = "";
    if (chosen.length > 0) onChoose(chosen);
  };
  const setUp = (input: HTMLInputElement | null) => {
    if (input) input.webkitdirectory = takes === "folder";
  };
  return (
    <label class={`button ${rest.class ?? ""}`}>
      {label}
      <input
        type="file"
        class="unseen"
        aria-label={name}
        multiple={takes !== "one"}
        accept={accept}
        ref={setUp}
        onChange={choose}
      />
    </label>
  );
}

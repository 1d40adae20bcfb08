import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Option {
  value: string;
  label: string;
  picture: ComponentChildren;
}

interface Props {
  legend: string;
  options: Option[];
  value: unknown;
  class?: string;
  onChoose: (value: string) => void;
}

/** Radio buttons that are pictures. */
export function Choice({ legend, options, value, onChoose, ...rest }: Props) {
  const name = useId();
  return (
    <fieldset class={`choice ${rest.class ?? ""}`}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            class="unseen"
            name={name}
            checked={option.value === String(value).toLowerCase() || option.value === value}
            onChange={() => onChoose(option.value)}
          />
          {option.picture}
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}

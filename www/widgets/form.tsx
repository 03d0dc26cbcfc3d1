/** Form controls. Each shows the value that it is given, and reports the player's choice. */

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { Caption } from "./layout";

interface Choices<Value> {
  label: string;
  values: readonly Value[];
  text: (value: Value) => string;
  chosen: Value;
  choose: (value: Value) => void;
}

/** Radio buttons that look like one bar. No two bars on a page may have the same label. */
export function Segments<Value extends string>(props: Choices<Value>): VNode {
  const { label, values, text, chosen, choose } = props;
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {values.map((it) => (
        <label key={it}>
          <input
            type="radio"
            class="over-label"
            name={label}
            checked={it === chosen}
            onChange={() => choose(it)}
          />
          <span>{text(it)}</span>
        </label>
      ))}
    </div>
  );
}

/** `lang` gives the language of an option's text, where that is not the page's. */
export function Picker<Value extends string>(
  props: Choices<Value> & { lang?: (value: Value) => string; disabled?: boolean },
): VNode {
  const { label, values, text, chosen, choose, lang, disabled } = props;
  const onChange = ({ target }: Event): void =>
    choose((target as HTMLSelectElement).value as Value);
  return (
    <span class="picker">
      <select aria-label={label} value={chosen} disabled={disabled} onChange={onChange}>
        {values.map((it) => (
          <option key={it} value={it} lang={lang?.(it)}>
            {text(it)}
          </option>
        ))}
      </select>
    </span>
  );
}

interface ToggleProps {
  title: string;
  about?: string;
  on: boolean;
  set: (on: boolean) => void;
  disabled?: boolean;
  /** Stands before the title. */
  children?: ComponentChildren;
}

export function Toggle({ title, about, on, set, disabled, children }: ToggleProps): VNode {
  return (
    <label class="row">
      {children}
      <Caption title={title} about={about} />
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={on}
        disabled={disabled}
        onChange={() => set(!on)}
      />
    </label>
  );
}

/** A button that lets the player choose a JSON file. */
export function FileButton({ label, open }: { label: string; open: (file: File) => void }): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    // Lets the same file be chosen again.
    input.value = "";
  };
  return (
    <>
      <Button onClick={() => chooser.current?.click()}>{label}</Button>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={onChange} />
    </>
  );
}

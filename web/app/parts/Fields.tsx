/** Form fields, each of which edits one key of a link. */

import { useState } from "preact/hooks";

import { type Params, go } from "../link.js";

export interface Form {
  params: Params;
  change: (changes: Params, typed?: boolean) => void;
}

/** A form that edits the link of `page`. */
export function linkForm(page: string, params: Params): Form {
  return { params, change: (changes, typed) => go(page, { ...params, ...changes }, typed) };
}

/** A form whose values stay out of the link. */
export function useForm(first: Params = {}): Form {
  const [params, setParams] = useState(first);
  return { params, change: (changes) => setParams({ ...params, ...changes }) };
}

interface Field {
  form: Form;
  name: string;
  label: string;
}

export type Choices = readonly (readonly [value: string, label: string])[];

/** `others` are keys that go when this one changes. */
export function Choice(props: Field & { choices: Choices; others?: Params }) {
  const { form, name, label, choices, others } = props;
  const value = form.params[name] ?? "";
  const all = choices.some(([its]) => its === value) ? choices : [...choices, [value, value]];
  return (
    <label>
      {label}
      <select
        value={value}
        onChange={(event) => form.change({ ...others, [name]: event.currentTarget.value })}
      >
        {all.map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ form, name, label }: Field) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={Boolean(form.params[name])}
        onChange={(event) => form.change({ [name]: event.currentTarget.checked ? "1" : "" })}
      />
      {label}
    </label>
  );
}

/** For text that a phone must not correct. */
export const AS_TYPED = {
  autocapitalize: "none",
  autocomplete: "off",
  // In lower case it would set a property, for which any text means on.
  autoCorrect: "off",
  spellcheck: false,
} as const;

export function Line({ form, name, label, hint }: Field & { hint?: string }) {
  return (
    <label>
      {label}
      <input
        {...AS_TYPED}
        value={form.params[name] ?? ""}
        placeholder={hint}
        onInput={(event) => form.change({ [name]: event.currentTarget.value }, true)}
      />
    </label>
  );
}

/** Buttons of which one is on. */
export function Switch({ form, name, label, choices }: Field & { choices: Choices }) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {choices.map(([value, label]) => (
        <button
          type="button"
          aria-pressed={value === (form.params[name] ?? "")}
          onClick={() => form.change({ [name]: value })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

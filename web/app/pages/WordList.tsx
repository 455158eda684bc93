/** Choosing the word list and its language. */

import type { NamedBytes } from "gridlex";
import { useState } from "preact/hooks";

import { Choice, Line, Tick, useForm } from "../parts/Fields.js";
import { Problem, Waiting } from "../parts/Status.js";
import { type Own, type Words, keep, open } from "../words.js";
import { counted, sentence, useWork } from "../work.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGES = [
  ["", "Any other"] as const,
  ..."az ca nl en fr de it pl pt ru es sv tr".split(" ").map((it) => [it, NAMES.of(it)!] as const),
];

const ONLY_STEMS =
  "A Hunspell .dic lacks most forms of its words. Make a .glx of it with the command " +
  "gridlex dict build, or choose to take only its stems";

export function WordList({ words, onChange }: { words?: Words; onChange: (it: Words) => void }) {
  const own = words?.own;
  const [file, setFile] = useState<File | NamedBytes | undefined>(own?.file);
  const form = useForm({
    locale: own?.locale,
    encoding: own?.encoding,
    dropNames: own?.dropNames ? "1" : "",
    stems: own?.stems ? "1" : "",
  });
  const { params } = form;
  const [wanted, setWanted] = useState<{ file?: File | NamedBytes }>();

  const opening = useWork(
    async (signal) => {
      if (!wanted) return;
      const { file } = wanted;
      if (file && /\.dic$/i.test(file.name) && !params.stems) throw new Error(ONLY_STEMS);
      const chosen: Own | undefined = file && {
        file: file instanceof File ? await named(file) : file,
        locale: params.locale || undefined,
        encoding: params.encoding || undefined,
        dropNames: Boolean(params.dropNames),
        stems: Boolean(params.stems),
      };
      const opened = await open(chosen, signal);
      await keep(chosen).catch(() => opened.notes.push("This browser would not keep the list."));
      onChange(opened);
    },
    [wanted],
  );
  const submit = (event: Event) => {
    event.preventDefault();
    setWanted({ file });
  };
  return (
    <div class="menu">
      <section class="card">
        <h2>The list in use</h2>
        {words && (
          <p role="status">
            <bdi>{own?.file.name ?? "The built-in English list"}</bdi> has{" "}
            {counted(words.dict.info.words, "word")}, in the letters{" "}
            <span class="alphabet">{words.dict.info.alphabet}</span>.
          </p>
        )}
        {words?.notes.map((note) => (
          <p class="notice">{sentence(note)}</p>
        ))}
        {(own || !words) && (
          <button type="button" onClick={() => setWanted({})}>
            Use the built-in list
          </button>
        )}
      </section>
      <form class="card" onSubmit={submit}>
        <h2>Your own list</h2>
        <p>
          A text file of one word a line, a CSV file or a <code>.glx</code>, in any alphabet. It
          stays on this device, and every part of the site uses it.
        </p>
        <label>
          File
          <input
            type="file"
            required={!file}
            onChange={(event) => setFile(event.currentTarget.files?.[0])}
          />
        </label>
        <div class="fields">
          <Choice form={form} name="locale" label="Language" choices={LANGUAGES} />
          <Line form={form} name="encoding" label="Encoding" hint="UTF-8" />
        </div>
        <div class="ticks">
          <Tick form={form} name="dropNames" label="Leave out words with a capital" />
          <Tick form={form} name="stems" label="Only the stems of a Hunspell .dic" />
        </div>
        <button class="main">Use this list</button>
        <Problem>{opening.error}</Problem>
        {opening.isBusy && (
          <Waiting after={300} onStop={opening.stop}>
            Reading the list…
          </Waiting>
        )}
      </form>
    </div>
  );
}

async function named(file: File): Promise<NamedBytes> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

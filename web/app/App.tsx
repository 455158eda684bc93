import type { FunctionComponent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { type Params, href, useRoute } from "./link.js";
import { EXPLORE_KEYS, Explore } from "./pages/Explore.js";
import { MAKE_KEYS, Make } from "./pages/Make.js";
import { PLAY_KEYS, Play } from "./pages/Play.js";
import { SOLVE_KEYS, Solve } from "./pages/Solve.js";
import { WordList } from "./pages/WordList.js";
import { Problem, Waiting } from "./parts/Status.js";
import { type Words, kept, listTag, open } from "./words.js";
import { useWork } from "./work.js";

export interface PageProps {
  params: Params;
  words: Words;
}

const PAGES = new Map<string, [name: string, FunctionComponent<PageProps>, keys: string[]]>([
  ["solve", ["Solve", Solve, SOLVE_KEYS]],
  ["play", ["Play", Play, PLAY_KEYS]],
  ["make", ["Make", Make, MAKE_KEYS]],
  ["explore", ["Explore", Explore, EXPLORE_KEYS]],
]);

/** The site is kept for use offline only once it works, so as not to slow the first visit. */
function keepOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
}

export function App() {
  const { page, params } = useRoute();
  const [chosen, setChosen] = useState<Words>();
  const first = useWork(async (signal) => open(await kept(), signal), []);
  const words = chosen ?? first.value;
  const last = useRef(new Map<string, Params>()).current;
  const main = useRef<HTMLElement>(null);
  const [name, Page, keys] = PAGES.get(page) ?? [page === "words" ? "Word list" : "Not found"];
  const stray = keys && Object.keys(params).find((key) => key !== "list" && !keys.includes(key));
  if (!stray) last.set(page, params);

  useEffect(() => {
    document.title = `${name} · gridlex`;
    if (words) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [name]);
  useEffect(() => void (words && setTimeout(keepOffline, 2000)), [words]);

  const body = () => {
    if (page === "words") return <WordList key={words} words={words} onChange={setChosen} />;
    if (!Page) return <Problem>This link is damaged: there is no page “{page}”.</Problem>;
    if (stray) return <Problem>This link is damaged: there is no setting “{stray}”.</Problem>;
    if (words) return <Page key={words} params={params} words={words} />;
    return first.error ? <Problem>{first.error}</Problem> : <Waiting>Loading the words…</Waiting>;
  };
  return (
    <>
      <header>
        <a class="brand" href={href("solve")}>
          <img src="icon.svg" alt="" width="26" height="26" />
          gridlex
        </a>
        <nav aria-label="Parts">
          {[...PAGES].map(([its, [name]]) => (
            <a href={href(its, last.get(its))} aria-current={its === page ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <a class="list" href={href("words")} aria-current={page === "words" ? "page" : undefined}>
          Words: <bdi>{words?.own?.file.name ?? "English"}</bdi>
        </a>
      </header>
      <main ref={main} tabindex={-1}>
        <h1 class="unseen">{name}</h1>
        {words && params.list && params.list !== listTag(words) && (
          <p class="notice">
            This link was made with another word list, so its words will differ.{" "}
            <a href={href("words")}>Choose a list</a>
          </p>
        )}
        {body()}
      </main>
      <footer>
        All the work is done on this device. Boggle is a trademark of Hasbro, which is not related
        to gridlex. <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}

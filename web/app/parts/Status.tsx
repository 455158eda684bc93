/** Saying that work goes on, failed, or can be shared. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

interface WaitingProps {
  children: string;
  share?: number | null;
  onStop?: () => void;
  /** Brief work shows nothing, so that the page does not flicker. */
  after?: number;
}

export function Waiting({ children, share, onStop, after = 0 }: WaitingProps) {
  const [isShown, setShown] = useState(after === 0);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), after);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  return (
    <div class="waiting">
      <span role="status">{children}</span>
      {share ? <progress aria-label="Progress" value={share} /> : <progress aria-label="Working" />}
      {onStop && (
        <button type="button" onClick={onStop}>
          Stop
        </button>
      )}
    </div>
  );
}

/** Copies the link to `hash`, or shows it where copying is refused. */
export function Share({ hash, children = "Copy link" }: { hash: string; children?: string }) {
  const [state, setState] = useState<"copied" | "refused">();
  const url = new URL(hash, location.href).href;
  useEffect(() => setState(undefined), [url]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setState("copied");
    } catch {
      setState("refused");
    }
  };
  return (
    <>
      <button type="button" onClick={() => void copy()} aria-live="polite">
        {state === "copied" ? "Link copied" : children}
      </button>
      {state === "refused" && <input aria-label="Link" readonly value={url} />}
    </>
  );
}

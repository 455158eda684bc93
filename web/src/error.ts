/** The library's kinds of error, and `internal` for a fault of its own or a lack of memory. */
export type ErrorKind =
  | "io"
  | "resources"
  | "invalid"
  | "ambiguous"
  | "limit"
  | "unsupported"
  | "mismatch"
  | "damaged"
  | "version"
  | "incomplete"
  | "internal";

export interface Failure {
  message: string;
  kind: ErrorKind;
  value?: string | null;
  limit?: number | null;
  remedy?: string | null;
}

/** Why a call failed. */
export class GridlexError extends Error {
  override readonly name = "GridlexError";
  readonly kind: ErrorKind;
  /** The value at fault. */
  readonly value?: string;
  /** The greatest value that would have been taken. */
  readonly limit?: number;
  /** What to do about it. */
  readonly remedy?: string;

  constructor({ message, kind, value, limit, remedy }: Failure) {
    super(message);
    this.kind = kind;
    this.value = value ?? undefined;
    this.limit = limit ?? undefined;
    this.remedy = remedy ?? undefined;
  }
}

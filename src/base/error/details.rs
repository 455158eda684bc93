//! What a program can know of an error, beside its message.

/// The sorts of [`Error`](super::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or stream could not be read or written.
    Io,
    /// The system would not give the memory or the threads.
    Resources,
    /// Text or a setting is malformed.
    Invalid,
    /// Input can be read in two ways, and does not settle which.
    Ambiguous,
    /// Input is beyond a documented limit.
    Limit,
    /// The request is sound, but this strategy, job or processor cannot serve it.
    Unsupported,
    /// A saved result has other settings or boards than those it is to be joined with.
    Mismatch,
    /// A stored file is cut short or altered.
    Damaged,
    /// A stored file comes from a later release.
    Version,
    /// A file is in the way of an output.
    Exists,
    /// Parts of a result are missing, or fewer things were found than were asked for.
    Incomplete,
}

/// An [`Error`](super::Error) taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// What sort of failure it is.
    pub kind: ErrorKind,
    /// The value at fault. A number is in plain digits.
    pub value: Option<String>,
    /// The greatest value that would have been taken.
    pub limit: Option<u64>,
    /// What to do about it.
    pub remedy: Option<String>,
}

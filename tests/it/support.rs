//! Running the command in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridlex::{Board, Dictionary, Rules};
use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder in which commands run.
pub struct Sandbox(TempDir);

/// What a finished command left.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A sandbox whose `words.txt` holds these space-separated words.
    pub fn with_words(words: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("words.txt", words.replace(' ', "\n") + "\n");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The files in it, in order.
    pub fn names(&self) -> Vec<String> {
        let names = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `gridlex` with `args`, which are split as a shell would. All tests share one cache.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlex"));
        command.args(shlex::split(args).unwrap()).current_dir(self.0.path());
        command.env("GRIDLEX_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        #[cfg(unix)]
        heed_signals(&mut command);
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &str, input: impl Into<Vec<u8>>) -> Ran {
        Ran::of(self.command(args), input)
    }
}

impl Ran {
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// The output of a command that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts that the command ended with `status`, and that its message holds `cause`.
    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) {
        assert!(
            self.status == Some(status) && self.stderr.contains(cause),
            "wanted {cause:?}: {self:?}"
        );
    }
}

/// The part of a job's result that depends on its settings alone.
pub fn outside_run(mut result: Value) -> Value {
    result.as_object_mut().unwrap().remove("run").unwrap();
    result
}

/// A file under `GRIDLEX_TEST_DATA`, the folder of published word lists and boards.
pub fn test_data(name: &str) -> PathBuf {
    let folder = std::env::var_os("GRIDLEX_TEST_DATA").expect("GRIDLEX_TEST_DATA is not set");
    std::path::absolute(Path::new(&folder).join(name)).unwrap()
}

/// Whether a path spells `word` on `board`.
pub fn holds(board: &Board, word: &str) -> bool {
    let rules = Rules::default().with_lengths(1, None).unwrap();
    !gridlex::solve(board, &Dictionary::from_words([word]).unwrap(), &rules).words.is_empty()
}

/// Word number `n` of those with `length` letters, in alphabetical order.
pub fn nth_word(n: u32, length: u32) -> String {
    (0..length).rev().map(|place| char::from(b'a' + (n / 26u32.pow(place) % 26) as u8)).collect()
}

/// Tests that run in the background, or under `nohup`, would pass on the signals that they ignore.
#[cfg(unix)]
#[allow(unsafe_code)]
fn heed_signals(command: &mut Command) {
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            for signal in [libc::SIGINT, libc::SIGHUP] {
                libc::signal(signal, libc::SIG_DFL);
            }
            Ok(())
        });
    }
}

/// Sends the signal called `name` to a process that the test started.
#[cfg(unix)]
pub fn signal(name: &str, process: u32) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// The best boards of a search or a proof, of which there must be some.
pub fn boards(result: &Value) -> Vec<Board> {
    let top = result["top"].as_array().unwrap();
    assert!(!top.is_empty());
    top.iter().map(|entry| entry["board"].as_str().unwrap().parse().unwrap()).collect()
}

/// The scores of its best boards.
pub fn scores(result: &Value) -> Vec<u64> {
    result["top"].as_array().unwrap().iter().map(|entry| entry["score"].as_u64().unwrap()).collect()
}

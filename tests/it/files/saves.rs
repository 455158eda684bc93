//! Files that change or are in use during a run, and file systems that lack a call.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use gridlex::{Dictionary, ErrorKind, OutputFile};

use crate::support::{Sandbox, nth_word, outside_run};

const BATCH: &str = "batch --dict words.txt --size 2 --alphabet aest --boards 900 --seed 1";
const IN_USE: &str = "another run is writing";

/// Many pages of words, each with the same `ending`.
fn dictionary(ending: &str) -> Dictionary {
    Dictionary::from_words((0..17_576).map(|n| nth_word(n, 3) + ending)).unwrap()
}

#[test]
fn an_open_dictionary_outlasts_its_file() {
    let sandbox = Sandbox::new();
    dictionary("t").save(sandbox.path("other.glx")).unwrap();
    let (other, original) = (fs::read(sandbox.path("other.glx")).unwrap(), dictionary("s"));
    for content in [&other[..], &other[..5000], b""] {
        original.save(sandbox.path("words.glx")).unwrap();
        let open = Dictionary::open(sandbox.path("words.glx")).unwrap();
        sandbox.write("words.glx", content);
        assert!(open.words().eq(original.words()));
    }
}

#[test]
fn a_dictionary_that_is_half_written_over_is_refused() {
    let sandbox = Sandbox::new();
    let [old, new] = ["s", "t"].map(|ending| {
        dictionary(ending).save(sandbox.path("a.glx")).unwrap();
        fs::read(sandbox.path("a.glx")).unwrap()
    });
    for content in [&[&new[..5000], &old[5000..]].concat(), &new[..5000], &new[..30], b""] {
        sandbox.write("a.glx", content);
        let error = Dictionary::open(sandbox.path("a.glx")).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::Damaged, "{error}");
    }
}

#[test]
fn a_batch_is_right_though_its_dictionary_is_written_over() {
    let sandbox = Sandbox::new();
    dictionary("t").save(sandbox.path("other.glx")).unwrap();
    let batch = "batch --dict words.glx --from - --word-stats --json --strategy general";
    for content in [fs::read(sandbox.path("other.glx")).unwrap(), Vec::new()] {
        dictionary("s").save(sandbox.path("words.glx")).unwrap();
        let expected = outside_run(sandbox.run_with_input(batch, "te/as\nzy/ts\n").json());

        let mut child = spawn(&sandbox, &format!("{batch} --out out.json --force"));
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"te/as\n").unwrap();
        sandbox.await_checkpoint(&mut child, 0);
        sandbox.write("words.glx", content);
        input.write_all(b"zy/ts\n").unwrap();
        drop(input);
        let output = child.wait_with_output().unwrap();
        assert_eq!(outside_run(serde_json::from_slice(&output.stdout).unwrap()), expected);
        fs::remove_file(sandbox.path("out.json")).unwrap();
    }
}

fn spawn(sandbox: &Sandbox, args: &str) -> Child {
    let mut command = sandbox.command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_second_writer_is_refused_until_the_first_is_killed() {
    let sandbox = Sandbox::with_words("tea eat");
    sandbox.run(&format!("{BATCH} --out a.json")).ok();
    let endless = "batch --dict words.txt --size 2 --boards 1T --threads 1 --out out.json";
    let mut first = spawn(&sandbox, endless);
    // The lock passes from each checkpoint to the next.
    for boards in [0, 1] {
        sandbox.await_checkpoint(&mut first, boards);
        for second in [
            "batch --dict words.txt --out out.json --resume",
            "batch --dict words.txt --out out.json",
            "tail --at 3 --out ./out.json --force",
            "merge a.json --out out.json --force",
            "dict build words.txt --out out.json --force",
        ] {
            sandbox.run(second).fails(1, IN_USE);
        }
        sandbox.run("merge out.json --partial").ok();
    }
    kill(first);
    assert!(!sandbox.names().iter().any(|name| name.contains("lock")), "{:?}", sandbox.names());
    sandbox.run(&format!("{BATCH} --out out.json --force")).ok();
}

#[test]
fn a_file_is_held_before_its_first_save() {
    let sandbox = Sandbox::with_words("tea eat");
    // It waits for its word list, and so saves nothing.
    let mut first = spawn(&sandbox, "search --dict - --out out.json --resume");
    let note = BufReader::new(first.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(note.contains("starts anew"), "{note}");
    sandbox.run(&format!("{BATCH} --out out.json")).fails(1, IN_USE);
    kill(first);
    assert_eq!(sandbox.names(), ["words.txt"]);
    sandbox.run(&format!("{BATCH} --out out.json")).ok();
}

#[test]
fn a_claim_lasts_until_it_is_dropped() {
    let sandbox = Sandbox::new();
    let claim = || OutputFile::claim(sandbox.path("out"), true);
    let mut first = claim().unwrap();
    for content in ["one", "two"] {
        assert_eq!(claim().unwrap_err().kind(), ErrorKind::Exists);
        first.write(content.as_bytes()).unwrap();
        assert_eq!(sandbox.read("out"), content);
    }
    drop(first);
    claim().unwrap().write(b"three").unwrap();
    assert_eq!(sandbox.names(), ["out"]);
}

#[test]
fn runs_that_race_to_fill_the_cache_all_succeed() {
    let sandbox = Sandbox::with_words("tea eat");
    let start = |_| {
        let mut command = sandbox.command(&format!("{BATCH} --json"));
        command.env("GRIDLEX_CACHE", sandbox.path("cache"));
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let expected = outside_run(sandbox.run(&format!("{BATCH} --json")).json());
    for child in [(); 6].map(start) {
        let output = child.wait_with_output().unwrap();
        assert_eq!(outside_run(serde_json::from_slice(&output.stdout).unwrap()), expected);
    }
    let entries = fs::read_dir(sandbox.path("cache")).unwrap().map(|it| it.unwrap().path());
    let entries: Vec<_> = entries.collect();
    assert!(!entries.is_empty() && entries.iter().all(|it| it.extension().unwrap() == "glxcache"));
}

#[cfg(windows)]
#[test]
fn a_save_waits_for_a_reader_and_then_gives_up_and_prints() {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    let sandbox = Sandbox::with_words("tea eat");
    sandbox.write("a.json", "old");
    sandbox.write("boards.txt", "te/as");
    let mut options = fs::File::options();
    let reader = options.read(true).share_mode(FILE_SHARE_READ).open(sandbox.path("a.json"));
    let batch = "batch --dict words.txt --from boards.txt --json --out a.json --force";
    let ran = sandbox.run(batch);
    assert!(ran.stdout.contains(r#""boards":1"#), "{ran:?}");
    ran.fails(1, "cannot write a.json");
    assert_eq!(sandbox.names(), ["a.json", "boards.txt", "words.txt"]);

    let mut file = OutputFile::claim(sandbox.path("a.json"), true).unwrap();
    let writer = std::thread::spawn(move || file.write(b"new"));
    while !sandbox.names().iter().any(|name| name.ends_with(".tmp")) && !writer.is_finished() {}
    std::thread::sleep(std::time::Duration::from_millis(300));
    drop(reader);
    writer.join().unwrap().unwrap();
    assert_eq!(sandbox.read("a.json"), "new");
}

/// Runs `args`, for which the system answers every `call` with the error `code`.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn run_where(sandbox: &Sandbox, call: libc::c_long, code: i32, args: &str) -> crate::support::Ran {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W};

    let step = |code: u32, jf, k| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let mut steps = [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JEQ, 1, call as u32),
        step(BPF_RET, 0, libc::SECCOMP_RET_ERRNO | code as u32),
        step(BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let mut command = sandbox.command(args);
    // SAFETY: `prctl` may be called between fork and exec, and the filter outlives the call.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, move || {
            let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            match libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &raw const filter) {
                0 => Ok(()),
                _ => Err(std::io::Error::last_os_error()),
            }
        });
    }
    crate::support::Ran::of(command, "")
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_needs_neither_syncing_nor_locks_but_heeds_a_failing_disk() {
    use libc::{EINVAL, EIO, ENOLCK, ENOSPC, ENOSYS, ENOTSUP, ENOTTY, SYS_flock, SYS_fsync};

    let sandbox = Sandbox::with_words("tea eat");
    let batch = format!("{BATCH} --json --out out.json --force");
    let syncs = [ENOTSUP, EINVAL, ENOSYS, ENOTTY].map(|code| (SYS_fsync, code));
    for (call, code) in syncs.into_iter().chain([(SYS_flock, ENOLCK), (SYS_flock, ENOSYS)]) {
        assert_eq!(run_where(&sandbox, call, code, &batch).ok(), sandbox.read("out.json"));
    }
    let saved = sandbox.read("out.json");
    for code in [EIO, ENOSPC] {
        run_where(&sandbox, SYS_fsync, code, &batch).fails(1, "cannot write out.json");
        assert_eq!(sandbox.read("out.json"), saved);
    }
    assert_eq!(sandbox.names(), ["out.json", "words.txt"]);
}

//! Where a result was made.

use std::fs::File;
use std::io::{BufRead, BufReader};

/// The processor, where the system has its name in a file, and the platform.
pub(crate) fn describe() -> String {
    let platform =
        format!("{} {}", std::env::consts::ARCH, std::env::consts::OS).trim_end().to_owned();
    processor().map_or(platform.clone(), |name| format!("{name}, {platform}"))
}

fn processor() -> Option<String> {
    let lines = BufReader::new(File::open("/proc/cpuinfo").ok()?).lines();
    lines.map_while(Result::ok).find_map(|line| {
        Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().to_owned())
    })
}

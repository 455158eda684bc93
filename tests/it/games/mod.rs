//! The rules of other games: values, bonuses, wildcards, either-or tiles and shapes.

mod files;
mod jobs;
mod words;

use serde_json::Value;

const WORDS: &str = "at tea eat ate teas seat east sate set sea net ten nest sent neat ant tan \
    sane stane senate tease sateen";

/// Each word of a `solve` result with its points, as in `tea:3`.
fn points(solved: &Value) -> String {
    let words = solved["words"].as_array().unwrap().iter();
    let words = words.map(|it| format!("{}:{}", it["word"].as_str().unwrap(), it["points"]));
    words.collect::<Vec<_>>().join(" ")
}

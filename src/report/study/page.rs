//! The report as one HTML page, with no script and nothing to fetch.

use super::command::{BOARDS, WORDS};
use super::html::{figure, name, note, section, whole_words};
use super::subject::Subject;
use super::{Chart, Study, svg, tables};
use crate::Fingerprint;
use crate::base::text::counted;
use crate::report::markup::escape_xml;
use crate::report::tail::caveats;
use crate::work::batch::Source;

/// The most boards drawn for each subject. The CSV has them all.
const BOARDS_SHOWN: usize = 6;

pub(super) fn page(study: &Study, builtin: &Fingerprint) -> String {
    let title = escape_xml(&study.title);
    let group = |class: &str, sections: &[Option<String>]| {
        let sections: String = sections.iter().flatten().map(String::as_str).collect();
        format!("<div class=\"{class}\">\n{sections}</div>\n")
    };
    let tables =
        [tables::summary, tables::differences, tables::survival, tables::best_of, tables::lengths];
    let body = [
        note(&study.shared),
        key(study),
        group("charts", &Chart::ALL.map(|chart| chart_section(study, chart))),
        // More columns than these need the page's whole width.
        group(
            if study.subjects.len() <= 3 { "narrow" } else { "wide" },
            &tables.map(|table| table(study)),
        ),
        best_boards(study).unwrap_or_default(),
        section(
            "To make these results again",
            "Each command gives the same numbers on any number of threads.",
            &study.subjects.iter().map(|subject| recipe(subject, builtin)).collect::<String>(),
        ),
    ];
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n</head>\n\
         <body>\n<h1>{title}</h1>\n{}</body>\n</html>\n",
        include_str!("page.css"),
        body.concat(),
    )
}

/// Each subject's colour, what it rests on, and any doubts about it.
fn key(study: &Study) -> String {
    let item = |subject: &Subject| {
        let caveats = subject.tail.iter().flat_map(caveats);
        let text = caveats.fold(subject.extent() + ".", |text, caveat| text + " " + &caveat);
        format!("<li><b>{}</b>: {}</li>\n", name(subject), escape_xml(&text))
    };
    format!("<ul class=\"key\">\n{}</ul>\n", study.subjects.iter().map(item).collect::<String>())
}

fn chart_section(study: &Study, chart: Chart) -> Option<String> {
    let plot = chart.plot(study)?;
    let is_drawn = |one: &&Subject| plot.marks.iter().any(|(colour, _)| *colour == one.colour);
    let items = study.subjects.iter().filter(is_drawn).map(|one| format!("<li>{}</li>", name(one)));
    let key = format!("<ul class=\"key brief\">{}</ul>\n", items.collect::<String>());
    let key = if study.subjects.len() > 1 { &key } else { "" };
    Some(section(
        chart.title(),
        chart.caption(study),
        &format!("{key}{}", svg::inline(chart, &plot)),
    ))
}

fn best_boards(study: &Study) -> Option<String> {
    let gallery = |subject: &Subject| {
        let climbed = subject.tail.iter().flat_map(|tail| &tail.best);
        let climbed = climbed
            .map(|best| figure(&best.board, &counted(best.score, "point"), "from the tail run"));
        let sampled = subject.batch.iter().flat_map(|batch| batch.top()).map(|top| {
            figure(&top.board, &counted(top.score, "point"), &counted(top.words, "word"))
        });
        let figures: String = climbed.chain(sampled).take(BOARDS_SHOWN).collect();
        let gallery =
            format!("<h3>{}</h3>\n<div class=\"boards\">\n{figures}</div>\n", name(subject));
        (!figures.is_empty()).then_some(gallery)
    };
    let galleries: String = study.subjects.iter().filter_map(gallery).collect();
    let text = "The highest scores that each run met.";
    (!galleries.is_empty()).then(|| section("The best boards", text, &galleries))
}

fn recipe(subject: &Subject, builtin: &Fingerprint) -> String {
    let mut html = format!("<h3>{}</h3>\n", name(subject));
    for command in subject.commands(builtin) {
        html += &format!("<pre>{}</pre>\n", whole_words(&command));
    }
    let dictionary = &subject.setting.dictionary;
    if dictionary != builtin {
        html += &note(&format!("{WORDS} is the list of {dictionary}."));
    }
    if let Some(Source::Listed { .. }) = subject.batch.as_ref().map(|batch| &batch.config().source)
    {
        html += &note(&format!("{BOARDS} holds the boards. Add --qu if they were read with it."));
    }
    html
}

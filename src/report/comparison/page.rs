//! The report as one HTML page, with no script and nothing to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::command::{BOARDS, WORDS};
use super::dataset::Dataset;
use super::heat_map::tile_section;
use super::html::{figure, name, note, plain, section, swatched, table, whole_words};
use super::pictures::BOARDS_SHOWN;
use super::ranking::Ranking;
use super::{Chart, Report, svg, tables};
use crate::Fingerprint;
use crate::base::order::Order;
use crate::base::text::{counted, grouped};
use crate::report::notebook;
use crate::report::tail::caveats;
use crate::work::batch::Source;

/// The most boards listed for a search or a proof.
const ROWS_SHOWN: usize = 1000;

/// `builtin` is the word list for which a command needs no `--dict`.
pub(super) fn page(report: &Report, builtin: &Fingerprint) -> Markup {
    let (finding, lead) = report.lead();
    let charts = Chart::ALL
        .into_iter()
        .filter(|&chart| chart != lead)
        .filter_map(|chart| chart_section(report, chart));
    let tables =
        [tables::summary, tables::differences, tables::survival, tables::best_of, tables::lengths];
    // More columns than these need the page's whole width.
    let width = if report.datasets.len() <= 3 { "narrow" } else { "wide" };
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (report.title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (report.title) }
                p.finding { (finding) }
                div.lead { (chart_section(report, lead).unwrap_or_default()) }
                (note(&report.shared))
                (key(report))
                @for ranking in &report.rankings { (ranked_boards(ranking)) }
                div.charts { @for chart in charts { (chart) } }
                div class=(width) { @for table in tables.iter().filter_map(|table| table(report)) { (table) } }
                (tile_section(report).unwrap_or_default())
                (best_boards(report).unwrap_or_default())
                @if !report.datasets.is_empty() {
                    (section(
                        "To make these results again",
                        "Each command gives the same numbers on any number of threads.",
                        html! { @for dataset in &report.datasets { (recipe(dataset, builtin)) } },
                    ))
                }
            }
        }
        "\n"
    }
}

pub(super) fn brief(report: &Report) -> Markup {
    const BOARDS: usize = 3;
    let (finding, lead) = report.lead();
    let ranked = report
        .rankings
        .iter()
        .flat_map(|one| one.boards.iter().map(|it| (one.setting.drawn(&it.0), it.1)));
    let met = report
        .datasets
        .iter()
        .flat_map(|one| one.best_boards().map(|it| (one.setting.drawn(it.0), it.1)));
    let mut boards: Vec<_> = ranked.chain(met).collect();
    boards.order_by_key(|&(_, score)| std::cmp::Reverse(score));
    html! {
        div {
            p { (finding) }
            @if let Ok(svg) = report.svg(Some(lead)) {
                (PreEscaped(svg.replacen("<svg ", "<svg style=\"display:block;max-width:100%;height:auto\" ", 1)))
            }
            @for &(board, score) in boards.iter().take(BOARDS) { (notebook::board(board, &counted(score, "point"))) }
        }
    }
}

/// Each dataset's colour, how many boards it has, and its caveats.
fn key(report: &Report) -> Markup {
    html! {
        ul.key { @for dataset in &report.datasets { li {
            b { (name(dataset)) } ": " (dataset.extent()) "."
            @for caveat in dataset.tail.iter().flat_map(caveats) { " " (caveat) }
        } } }
    }
}

fn chart_section(report: &Report, chart: Chart) -> Option<Markup> {
    let plot = chart.plot(report)?;
    let drawn = report.key().filter(|(its, ..)| plot.marks.iter().any(|(colour, _)| colour == its));
    let body = html! {
        @if report.key().count() > 1 {
            ul.key.brief { @for (colour, label, _) in drawn { li { (swatched(colour, label)) } } }
        }
        (PreEscaped(svg::inline(chart, &plot)))
    };
    Some(section(chart.title(), chart.caption(report), body))
}

fn ranked_boards(ranking: &Ranking) -> Markup {
    let rows = ranking.boards.iter().take(ROWS_SHOWN).map(|(board, score, words)| {
        (html! { code { (board) } }, vec![Some(plain(grouped(score))), Some(plain(grouped(words)))])
    });
    let body = html! {
        h3 { (swatched(ranking.colour, &ranking.label)) }
        div.boards { @for (board, score, words) in ranking.boards.iter().take(BOARDS_SHOWN) {
            (figure(ranking.setting.drawn(board), *score, &counted(words, "word")))
        } }
        @if ranking.boards.len() > BOARDS_SHOWN {
            div.brief { (table(&["Board", "Score", "Words"].map(plain), &rows.collect::<Vec<_>>())) }
        }
    };
    section(&format!("The boards of the {}", ranking.method), &ranking.finding, body)
}

fn best_boards(report: &Report) -> Option<Markup> {
    let gallery = |dataset: &Dataset| {
        let figure = |(board, score, text): (_, _, String)| {
            figure(dataset.setting.drawn(board), score, &text)
        };
        let figures: Vec<_> = dataset.best_boards().map(figure).collect();
        let gallery =
            html! { h3 { (name(dataset)) } div.boards { @for figure in &figures { (figure) } } };
        (!figures.is_empty()).then_some(gallery)
    };
    let galleries: Vec<_> = report.datasets.iter().filter_map(gallery).collect();
    let (text, body) =
        ("The highest scores that each run met.", html! { @for one in &galleries { (one) } });
    (!galleries.is_empty()).then(|| section("The best boards", text, body))
}

fn recipe(dataset: &Dataset, builtin: &Fingerprint) -> Markup {
    let dictionary = &dataset.setting.dictionary;
    let source = dataset.batch.as_ref().map(|batch| &batch.config().source);
    html! {
        h3 { (name(dataset)) }
        @for command in dataset.commands(builtin) { "\n" pre { (whole_words(&command)) } "\n" }
        @if dictionary != builtin { (note(&format!("{WORDS} is the list of {dictionary}."))) }
        @if let Some(Source::Listed { .. }) = source {
            (note(&format!("{BOARDS} holds the boards. Add --qu if they were read with it.")))
        }
    }
}

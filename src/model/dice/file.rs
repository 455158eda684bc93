//! Reading a set of dice in the forms that people type and save. `docs/files.md` lists them.

use super::{MAX_DICE, parse_die};
use crate::base::text::{
    self, Fit, Lines, Names, Row, SEPARATORS, Table, capital, has_remark, split_cells,
    without_label,
};
use crate::{Dice, Locale, Result, Size, Tile};

const MAX_MEBIBYTES: u64 = 1;
/// Enough lines for the titles and one die over the limit, so that the limit is reported.
const MAX_LINES: usize = MAX_DICE + 4;
const DICE: Names = Names { noun: "die", columns: &[&["face"]], could_be_data: false };

/// A die as it was written.
struct Die {
    faces: Vec<Tile>,
    /// Whether it holds `qu` with nothing to say if that is one face or two.
    has_bare_qu: bool,
}

impl Dice {
    pub(crate) fn from_lines(source: Lines) -> Result<Self> {
        let mut table = Table::new(source.at_most(MAX_MEBIBYTES), &DICE);
        let sample = table.sample(MAX_LINES);
        table.pass_head(&sample, &fit)?;
        let lines: &[_] = &table.by_ref().take(MAX_LINES).collect::<Result<Vec<_>>>()?;
        let source = &table.lines;
        let mut dice = Vec::new();
        for Row { number, text, .. } in lines {
            let read = dice_on(text, lines.len() == 1, source.locale());
            let read = read.map_err(|error| error.at(source.place(*number)))?;
            dice.extend(read.into_iter().map(|die| (*number, die)));
        }
        if dice.len() == lines.len() {
            source.refuse_remarks(lines)?;
        }
        let plain = dice.iter().filter(|(_, die)| !die.has_bare_qu);
        let usual = commonest(plain.map(|(_, die)| die.faces.len())).unwrap_or(6);
        let is_doubtful = |die: &Die| die.has_bare_qu && die.faces.len() == usual + 1;
        if let Some((number, _)) = dice.iter().find(|(_, die)| is_doubtful(die)) {
            let decides = "write a Qu face as [qu], and two faces as [q][u]";
            return Err(source.doubt(*number, "a Qu face, or a face too many", decides));
        }
        let faces = dice.into_iter().map(|(_, die)| die.faces);
        Self::new(faces.collect()).map_err(|error| error.at(source.name()))
    }
}

impl Die {
    fn parse(written: &str, locale: Option<Locale>) -> Result<Self> {
        let faces = |text: &str| parse_die(&text::localize(text, locale));
        let marked = match split_cells(written)?[..] {
            [run] if !run.contains('[') => bracketed(run),
            [run] => run.to_owned(),
            _ => return Ok(Self { faces: faces(written)?, has_bare_qu: false }),
        };
        let mut unbracketed = marked.split(['[', ']']).step_by(2);
        let has_bare_qu = unbracketed.any(|run| text::normalize(run).contains("qu"));
        Ok(Self { faces: faces(&marked)?, has_bare_qu })
    }

    /// The number of faces if a bare `qu` is read as one.
    fn fewest_faces(&self) -> usize {
        self.faces.len() - usize::from(self.has_bare_qu)
    }
}

/// `run` with brackets around the faces that its capitals mark: `RNL[Qu]DE`, `[An][Er]`, `hi[Qu]m`.
fn bracketed(run: &str) -> String {
    if !run.chars().skip(1).any(char::is_uppercase) {
        return run.to_owned();
    }
    let is_small = |c: char| capital(c) != c;
    let letters: Vec<_> = run.chars().collect();
    let faces: Vec<_> = letters.chunk_by(|_, &next| is_small(next)).collect();
    if !faces.iter().all(|face| face.len() == 1 && !is_small(face[0]) || is_pair(face)) {
        return run.replace("Qu", "[Qu]");
    }
    let written = faces.into_iter().map(|face| (is_pair(face), String::from_iter(face)));
    written.map(|(is_pair, face)| if is_pair { format!("[{face}]") } else { face }).collect()
}

fn is_pair(face: &[char]) -> bool {
    matches!(face, [first, _] if first.is_uppercase())
}

/// The dice on a line, which is one die unless it parts into several. On the `only` line of a
/// file, dice are told from faces more readily, since one die makes no game.
fn dice_on(line: &str, only: bool, locale: Option<Locale>) -> Result<Vec<Die>> {
    let line = without_label(line);
    let least = if only { 2 } else { 4 };
    let several = ['/', '|', ';', '\t', ',', ' '].into_iter().find_map(|separator| {
        let parts = line
            .split(separator)
            .filter(|part| part.contains(|c| !SEPARATORS.contains(&c) && !" \"".contains(c)));
        let dice: Vec<_> =
            parts.map(|part| Die::parse(part, locale)).collect::<Result<_>>().ok()?;
        (dice.len() > 1 && dice.iter().all(|die| die.fewest_faces() >= least)).then_some(dice)
    });
    several.map_or_else(|| Ok(vec![Die::parse(line, locale)?]), Ok)
}

/// How `line` would do as the first of the dice `below`.
fn fit(line: &Row, below: &[Row]) -> Fit {
    let others =
        below.iter().flat_map(|line| dice_on(&line.text, below.len() == 1, None)).flatten();
    let others: Vec<_> = others.map(|die| die.faces.len()).collect();
    let usual = commonest(others.iter().copied());
    let is_usual = |die: &Die| [die.faces.len(), die.fewest_faces()].map(Some).contains(&usual);
    let is_word = |cell: &&str| !cell.starts_with('[') && cell.chars().count() > 3;
    let cells = split_cells(without_label(&line.text)).unwrap_or_default();
    match dice_on(&line.text, false, None).as_deref() {
        Ok(dice @ [_, _, ..]) if dice.iter().all(is_usual) => {
            if others.len() > below.len() {
                Fit::Surely
            } else {
                Fit::Possibly
            }
        }
        Ok([die]) if text::normalize(&line.text) == "dice" && !is_usual(die) => Fit::Never,
        _ if has_remark(line) && has_remark(&below[0]) => Fit::Surely,
        _ if cells.len() > 1 && cells.iter().any(is_word) => Fit::Never,
        Ok([die])
            if Size::square_of(others.len() + 1).is_some()
                && (is_usual(die) || !text::is_capitalised(&line.text)) =>
        {
            Fit::Surely
        }
        Ok([_]) if Size::square_of(others.len() + 1).is_some() => Fit::Possibly,
        Ok([die]) if is_usual(die) || others.iter().any(|&it| Some(it) != usual) => Fit::Possibly,
        _ => Fit::Badly,
    }
}

/// The number that occurs most often; of several such, the least.
fn commonest(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.chunk_by(usize::eq).rev().max_by_key(|run| run.len()).map(|run| run[0])
}

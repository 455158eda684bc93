//! Random boards, dice and lists, written in random ordinary forms, read back the same.

use std::io::Write;

use flate2::write::GzEncoder;
use gridlex::batch::listed::{self, Scores};
use gridlex::{Board, Dice, Dictionary, Options, Size, TextFile, Tile};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::Sandbox;

/// Letters, and a code page that has them.
const SCRIPTS: [(&str, &str); 4] = [
    ("abcdefghijklmnoprstuvwxyzéñ", "windows-1252"),
    ("aąbcćdeęlłnńoósśzźż", "iso-8859-2"),
    ("абвгдежзиклмнопрстуя", "windows-1251"),
    ("αβγδεζηθικλμνξοπρτω", "iso-8859-7"),
];

/// One way to type a file, and to save it.
#[derive(Clone, Debug)]
struct Form {
    script: (&'static str, &'static str),
    is_upper: bool,
    separator: &'static str,
    quote: &'static str,
    top: &'static str,
    line_end: &'static str,
    saving: &'static str,
}

prop_compose! {
    fn forms()(
        script in select(&SCRIPTS[..]),
        is_upper: bool,
        separator in select(&["", " ", "  ", "\t", ",", ", ", ";"][..]),
        quote in select(&["", "", "\""][..]),
        top in select(&["", "\n", "# a comment\n", "Saved on Tuesday:\n", "Some of my own\n\n"][..]),
        line_end in select(&["\n", "\r\n", "\r", " \n", ",,\n"][..]),
        saving in select(&["utf-8", "mark", "utf-16", "gzip", "code page"][..]),
    ) -> Form {
        Form { script, is_upper, separator, quote, top, line_end, saving }
    }
}

impl Form {
    fn letter(&self, number: usize) -> String {
        self.script.0.chars().cycle().nth(number).unwrap().into()
    }

    /// Some tiles are Qu, and some blank.
    fn tiles(&self, numbers: &[usize]) -> Vec<Tile> {
        let tile = |&number: &usize| match number {
            0 => Tile::QU,
            1 => ".".parse().unwrap(),
            _ => self.letter(number).parse().unwrap(),
        };
        numbers.iter().map(tile).collect()
    }

    fn cased(&self, text: &str) -> String {
        if self.is_upper { text.to_uppercase() } else { text.into() }
    }

    fn row(&self, tiles: &[Tile]) -> String {
        let cell = |tile: &Tile| match self.separator {
            "" => tile.to_string(),
            _ => format!("{0}{1}{0}", self.quote, tile.to_string().trim_matches(['[', ']'])),
        };
        self.cased(&tiles.iter().map(cell).collect::<Vec<_>>().join(self.separator)) + "\n"
    }

    fn board(&self, rows: usize, cols: usize, numbers: &[usize]) -> Board {
        Board::new(Size::new(rows, cols).unwrap(), self.tiles(&numbers[..rows * cols])).unwrap()
    }

    fn block(&self, board: &Board) -> String {
        board.tiles().chunks(board.size().cols()).map(|row| self.row(row)).collect()
    }

    /// Saves `text` as `file`, and gives the options that read it.
    fn save(&self, sandbox: &Sandbox, text: &str) -> Options {
        let text = format!("{}{text}", self.top).replace('\n', self.line_end);
        let marked = format!("\u{feff}{text}");
        let mut options = Options::default();
        let bytes = match self.saving {
            "utf-8" => text.into_bytes(),
            "mark" => marked.into_bytes(),
            "utf-16" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "gzip" => {
                let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
                gzip.write_all(text.as_bytes()).unwrap();
                gzip.finish().unwrap()
            }
            _ => {
                options.encoding = Some(self.script.1.parse().unwrap());
                let encoding = encoding_rs::Encoding::for_label(self.script.1.as_bytes());
                encoding.unwrap().encode(&text).0.into()
            }
        };
        sandbox.write("file", bytes);
        options
    }

    fn file(&self, sandbox: &Sandbox, text: &str) -> TextFile {
        self.save(sandbox, text).file(sandbox.path("file"))
    }
}

fn numbers(count: impl Into<prop::collection::SizeRange>) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..60usize, count)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_back(
        form in forms(),
        (rows, cols, numbers) in (2..8usize, 2..8usize, numbers(49)),
        (has_header, is_double_spaced) in any::<(bool, bool)>(),
    ) {
        let (sandbox, board) = (Sandbox::new(), form.board(rows, cols, &numbers));
        let header = if has_header { format!("{rows} {cols}\n") } else { String::new() };
        let text = form.block(&board).replace('\n', if is_double_spaced { "\n\n" } else { "\n" });
        prop_assert_eq!(Board::read(form.file(&sandbox, &(header + &text)), None)?, board);
    }

    #[test]
    fn a_list_of_boards_reads_back(
        form in forms(),
        boards in prop::collection::vec((2..6usize, 2..6usize, numbers(25)), 1..5),
        layout in select(&["lines", "blocks", "table"][..]),
    ) {
        let boards: Vec<_> = boards.iter().map(|(rows, cols, it)| form.board(*rows, *cols, it)).collect();
        let line = |board: &Board| form.block(board).trim_end().replace('\n', "/");
        let write = |board: &Board| match layout {
            "lines" => line(board) + "\n",
            "blocks" => form.block(board) + "\n",
            _ => format!("\"a \"\"note\"\",\n# more\",\"{}\"\n", line(board).replace('"', "")),
        };
        let header = if layout == "table" { "note,board\n" } else { "" };
        let sandbox = Sandbox::new();
        let mut options = form.save(&sandbox, &boards.iter().map(write).fold(header.to_owned(), |all, it| all + &it));
        options.dictionary = Some(Dictionary::from_words(["tea"])?);
        options.strategy = Some(gridlex::solver::Strategy::named("general")?);
        let mut score = listed::ScoreOptions::default();
        (score.common, score.file) = (options, Some(sandbox.path("file").into()));
        score.reading.blocks = layout == "blocks";
        let mut read = Vec::new();
        for scored in Scores::open(&score)? {
            read.extend(scored?.iter().map(|(board, _)| board.parse::<Board>().unwrap()));
        }
        prop_assert_eq!(read, boards);
    }

    #[test]
    fn dice_read_back(
        form in forms(),
        dice in prop::collection::vec(numbers(4..9), 2..26),
        between in select(&["\n", "\n\n", " / ", " | "][..]),
    ) {
        let faces: Vec<_> = dice.iter().map(|die| form.tiles(die)).collect();
        let written: Vec<_> = faces.iter().map(|die| form.row(die).trim_end().to_owned()).collect();
        let sandbox = Sandbox::new();
        prop_assert_eq!(Dice::read(form.file(&sandbox, &written.join(between)))?, Dice::new(faces)?);
    }

    #[test]
    fn a_word_list_reads_back(
        form in forms(),
        words in prop::collection::vec(numbers(1..9), 2..30),
        (header, line) in select(&[
            ("", "{}"), ("", "{} 12"), ("", "7. {}"), ("", "\"{}\",12"), ("", "{}\ta meaning"),
            ("9\n", "{}/SM"), ("clue;word\n", "\"one;\ntwo\";{}"),
        ][..]),
    ) {
        let spell = |word: &Vec<usize>| word.iter().map(|&number| form.letter(number)).collect();
        let words: Vec<String> = words.iter().map(spell).collect();
        let lines = words.iter().map(|word| line.replace("{}", &form.cased(word)) + "\n");
        // A spreadsheet pads its rows with its own separator.
        let line_end = if header.contains(';') && form.line_end.contains(',') { ";;\n" } else { form.line_end };
        let sandbox = Sandbox::new();
        let mut options = Form { line_end, ..form }.save(&sandbox, &lines.fold(header.to_owned(), |all, it| all + &it));
        let encoding = options.encoding.take().map(|it| format!("--encoding {it}")).unwrap_or_default();
        let mut command = sandbox.command(&format!("dict info file --json {encoding}"));
        command.env("GRIDLEX_CACHE", "");
        let read = crate::support::Ran::of(command, "").json();
        prop_assert_eq!(&read["fingerprint"], &Dictionary::from_words(words)?.fingerprint().fingerprint);
    }
}

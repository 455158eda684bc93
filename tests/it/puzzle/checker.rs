//! The promises of a puzzle, checked from its JSON by code that shares nothing with its maker.

use std::collections::BTreeSet;

use serde_json::Value;

type Cell = (usize, usize);

pub struct Puzzle {
    pub json: Value,
    pub rows: Vec<Vec<String>>,
}

impl Puzzle {
    pub fn all(lines: &str) -> Vec<Self> {
        lines.lines().map(Self::new).collect()
    }

    pub fn new(line: &str) -> Self {
        let json: Value = serde_json::from_str(line).unwrap();
        let row = |row: &str| {
            let parts = row.split(['[', ']']).zip([false, true].into_iter().cycle());
            let tiles = |(part, is_one): (&str, bool)| match is_one {
                true => vec![part.to_owned()],
                false => part.chars().map(String::from).collect(),
            };
            parts.flat_map(tiles).collect()
        };
        let rows = json["board"].as_str().unwrap().split_terminator('/').map(row).collect();
        Self { json, rows }
    }

    pub fn size(&self) -> Cell {
        (self.rows.len(), self.rows[0].len())
    }

    pub fn words(&self, part: &str) -> Vec<&str> {
        self.json[part].as_array().unwrap().iter().map(|it| it["word"].as_str().unwrap()).collect()
    }

    pub fn cells(&self) -> Vec<Cell> {
        let all = (0..self.size().0).flat_map(|row| (0..self.size().1).map(move |col| (row, col)));
        all.filter(|&(row, col)| self.rows[row][col] != ".").collect()
    }

    fn has_rule(&self, name: &str) -> bool {
        self.json["config"]["rules"][name] == true
    }

    fn touch(&self, a: Cell, b: Cell) -> bool {
        let apart = |distance: usize, length: usize| match self.has_rule("wrap") {
            true => distance.min(length - distance),
            false => distance,
        };
        match (apart(a.0.abs_diff(b.0), self.size().0), apart(a.1.abs_diff(b.1), self.size().1)) {
            (1, 1) => !self.has_rule("no_diagonals"),
            steps => steps == (0, 1) || steps == (1, 0),
        }
    }

    /// Every path that spells `word`.
    pub fn paths(&self, word: &str) -> Vec<Vec<Cell>> {
        let (mut begun, mut whole) = (vec![(Vec::new(), word)], Vec::new());
        while let Some((path, rest)) = begun.pop() {
            let Some(letter) = rest.chars().next() else {
                whole.push(path);
                continue;
            };
            for cell in self.cells() {
                let tile = &self.rows[cell.0][cell.1];
                let tile = if tile == "*" { &rest[..letter.len_utf8()] } else { tile };
                if let Some(rest) = rest.strip_prefix(tile)
                    && path.last().is_none_or(|&last| self.touch(last, cell))
                    && (self.has_rule("reuse") || !path.contains(&cell))
                {
                    begun.push(([&path[..], &[cell]].concat(), rest));
                }
            }
        }
        whole
    }

    fn given_paths(&self, part: &str) -> Vec<Vec<Cell>> {
        let path = |found: &Value| serde_json::from_value(found["path"].clone()).unwrap();
        self.json[part].as_array().unwrap().iter().map(path).collect()
    }

    /// It holds `theme`, each word lies on its path, and the parts add up.
    #[track_caller]
    pub fn check(&self, theme: &[&str]) {
        assert_eq!(
            (&self.json["format"], self.words("theme")),
            (&"gridlex-puzzle".into(), theme.to_vec())
        );
        for part in ["theme", "required", "bonus"] {
            for (word, path) in self.words(part).into_iter().zip(self.given_paths(part)) {
                assert!(self.paths(word).contains(&path), "{word} on {}", self.json["board"]);
            }
        }
        let (required, bonus) = (self.words("required"), self.words("bonus"));
        assert!(
            theme.iter().all(|it| required.contains(it))
                && !bonus.iter().any(|it| required.contains(it))
        );
        let all =
            ["required", "bonus"].into_iter().flat_map(|it| self.json[it].as_array().unwrap());
        assert_eq!(self.json["score"], all.map(|it| it["points"].as_u64().unwrap()).sum::<u64>());
    }

    /// The theme covers it, with no crossing and no second place for a word.
    #[track_caller]
    pub fn check_cover(&self) {
        let paths = self.given_paths("theme");
        let mut covered = paths.concat();
        covered.sort_unstable();
        assert_eq!(covered, self.cells());
        let steps = paths.iter().flat_map(|path| path.windows(2));
        let diagonals = steps.filter(|it| it[0].0 != it[1].0 && it[0].1 != it[1].1);
        let squares: Vec<_> = diagonals
            .map(|it| [[it[0].0, it[1].0], [it[0].1, it[1].1]].map(BTreeSet::from))
            .collect();
        assert_eq!(BTreeSet::from_iter(&squares).len(), squares.len(), "two steps cross");
        for word in self.words("theme") {
            let sets = BTreeSet::from_iter(self.paths(word).into_iter().map(BTreeSet::from_iter));
            assert_eq!(sets.len(), 1, "{word} on {}", self.json["board"]);
        }
    }

    pub fn first_word_spans(&self) -> bool {
        let (path, (rows, cols)) = (&self.given_paths("theme")[0], self.size());
        let has = |line: fn(&Cell) -> usize, last| {
            [0, last].iter().all(|at| path.iter().any(|it| line(it) == *at))
        };
        has(|it| it.0, rows - 1) || has(|it| it.1, cols - 1)
    }

    /// The offensive and sexual words that it spells.
    pub fn offensive(&self) -> Vec<&'static str> {
        let lists = [
            include_str!("../../../corpora/offensive.txt"),
            include_str!("../../../corpora/sexual.txt"),
        ];
        lists.into_iter().flat_map(str::lines).filter(|word| !self.paths(word).is_empty()).collect()
    }
}

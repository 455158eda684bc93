//! The options for showing puzzles, and the files that they are saved in.

use std::path::PathBuf;

use super::style::STYLE;
use super::{Booklet, Font, Format, Style};
use crate::options::{flag, group, option, options};
use crate::work::job::OUTPUT;
use crate::{Input, Notes, OutputFile, Result};

options! {
    /// How puzzles are shown, and where they are saved.
    pub struct SheetOptions {
        /// Save the puzzle too, as `.pdf`, `.svg`, `.png`, `.html`, `.txt`, `.csv` or `.json`.
        pub out: Option<PathBuf> = option("FILE").under(OUTPUT),
        /// Save the key in this file, and leave it out of ⟨out⟩.
        pub key_out: Option<PathBuf> = option("FILE").under(OUTPUT),
        /// Let ⟨out⟩ and ⟨key_out⟩ replace files.
        pub force: bool = flag().under(OUTPUT),
        /// How they are shown.
        pub style: Style = group(),
        /// Leave the key out of a PDF.
        pub no_key: bool = flag().under(STYLE).not_with(&["key", "solution"]),
        /// Set pages in this `.ttf` or `.otf` font.
        pub font: Option<Input> = option("FILE").under(STYLE).default("DejaVu Sans"),
    }
}

/// The files for the puzzles and for their keys, which are claimed before any work is done.
pub(super) struct Files([Option<(Format, OutputFile)>; 2]);

impl SheetOptions {
    /// The style, and the files, which may be none of the `inputs`.
    pub(super) fn open(&self, inputs: &[Input], notes: &Notes) -> Result<(Style, Files)> {
        let claim = |path: &PathBuf, other: Option<&PathBuf>| {
            let (format, file) = (Format::of(path)?, OutputFile::claim(path, self.force)?);
            file.apart_from(inputs)?.apart_from(other).map(|file| (format, file))
        };
        let out = self.out.as_ref().map(|path| claim(path, self.key_out.as_ref())).transpose()?;
        let key_out = self.key_out.as_ref().map(|path| claim(path, None)).transpose()?;
        let mut style = self.style.clone();
        style.font = self.font.as_ref().map(Font::read).transpose()?.or(style.font);
        style.key = style.key.or((self.no_key || key_out.is_some()).then_some(false));
        style.notes = notes.clone();
        Ok((style, Files([out, key_out])))
    }
}

impl Files {
    /// Writes none if any cannot be set.
    pub fn write(self, booklet: &Booklet) -> Result<()> {
        let [out, key_out] = self.0;
        let out = out.map(|(format, file)| booklet.render(format).map(|bytes| (file, bytes)));
        let key_out =
            key_out.map(|(format, file)| booklet.render_key(format).map(|bytes| (file, bytes)));
        [out.transpose()?, key_out.transpose()?]
            .into_iter()
            .flatten()
            .try_for_each(|(mut file, bytes)| file.write(&bytes))
    }
}

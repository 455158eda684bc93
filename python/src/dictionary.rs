//! A word list that stays open between calls.

use std::path::PathBuf;

use gridlex::options::Declared;
use gridlex::{Locale, Options};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::call::Call;
use crate::error::Result;
use crate::keywords::{Keywords, unexpected};

/// A word list, compiled and open: a text file or `.glx` at `path`, or else the built-in list.
///
/// The keywords are the options for words. Pass it as `dict=` to read the list only once.
#[pyclass(frozen, module = "gridlex")]
pub struct Dictionary(pub gridlex::Dictionary);

#[pymethods]
impl Dictionary {
    #[new]
    #[pyo3(signature = (path=None, **options))]
    fn new(py: Python, path: Option<Bound<PyAny>>, options: Option<Bound<PyDict>>) -> Result<Self> {
        let (given, call) = (options.unwrap_or_else(|| PyDict::new(py)), Call::new());
        path.iter().try_for_each(|path| given.set_item("dict", path))?;
        let mut others = Options::default().declarations();
        others.retain(|option| !Options::is_for_words(option));
        if let Some(other) =
            others.iter().find(|option| given.contains(option.name).unwrap_or(false))
        {
            return Err(unexpected(other.name));
        }
        let options = Keywords::read(&given, Options::default(), call.notes())?;
        call.run(py, None, move |_| options.open_dictionary().map(Self))
    }

    /// The list of exactly these words, as the language `locale` spells them.
    #[staticmethod]
    #[pyo3(signature = (words, locale=None))]
    fn from_words(py: Python, words: Vec<String>, locale: Option<&str>) -> Result<Self> {
        let locale = locale.map(Locale::open).transpose()?;
        let compile = move || gridlex::Dictionary::from_words_in(words, locale);
        Call::new().run(py, None, move |_| compile().map(Self))
    }

    /// Its words, in order.
    fn words(&self) -> Vec<&str> {
        self.0.words().collect()
    }

    /// Saves it compiled, as a `.glx` file.
    fn save(&self, py: Python, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| self.0.save(path))?)
    }

    /// What `gridlex dict info --json` prints.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?
            .call_method1("loads", (PyBytes::new(py, self.0.info().to_json().as_bytes()),))
    }

    fn __len__(&self) -> usize {
        self.0.word_count()
    }

    fn __contains__(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    fn __repr__(&self) -> String {
        format!("<Dictionary: {}>", self.0.fingerprint())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let arguments = (self.words(), self.0.locale().map(|locale| locale.to_string()));
        Ok((py.get_type::<Self>().getattr("from_words")?, arguments.into_pyobject(py)?.into_any()))
    }
}

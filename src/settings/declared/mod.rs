//! Options as plain data, from which a client makes its flags or keywords.
//!
//! Each struct of options is [`Declared`]. It lists its [`Declaration`]s, and takes [`Value`]s by
//! name. The command, Python, rules files and resumed jobs all fill in options that way.
//!
//! ```
//! use gridlex::batch;
//! use gridlex::options::Declared;
//!
//! let mut options = batch::Options::default();
//! options.set(vec![("boards", "2.5k".into()), ("dice", "new".into())])?;
//! assert_eq!(options.selection.boards, Some(2500));
//!
//! let top = options.declarations().into_iter().find(|it| it.name == "top").unwrap();
//! assert_eq!(top.default.as_deref(), Some("10"));
//! # Ok::<(), gridlex::Error>(())
//! ```

mod declaration;
mod field;
mod typed;
mod value;

pub use declaration::{Declaration, Kind};
pub(crate) use declaration::{Saving, flag, option};
pub(crate) use field::{Field, group, options, undeclared};
pub(crate) use typed::{Typed, typed_as_text};
pub use value::Value;

use crate::base::error::invalid;
use crate::base::order::Order;
pub use crate::base::spelling::{Spelling, as_flag};

use crate::{Input, Locale, Result};

/// A struct of options. Those of the groups in it count as its own.
pub trait Declared {
    #[doc(hidden)]
    fn fields(&mut self) -> Vec<Field<'_>>;

    /// What it takes, in the order in which help lists them.
    fn declarations(&self) -> Vec<Declaration>
    where
        Self: Clone,
    {
        self.clone().fields().into_iter().map(|field| field.declaration).collect()
    }

    /// Those of them that have a value.
    fn given(&self) -> Vec<Declaration>
    where
        Self: Clone,
    {
        given(&self.clone().fields())
    }

    /// Sets options by name. One that may be repeated gains the values. An unknown name, a bad
    /// value and two options that exclude each other are errors.
    fn set(&mut self, values: Vec<(&str, Value)>) -> Result<()> {
        set(&mut self.fields(), values, &|name| format!("⟨{name}⟩"))?;
        check(self)
    }
}

/// As [`Declared::set`], where an error calls the option by its `label`.
pub(super) fn set(
    fields: &mut [Field],
    mut values: Vec<(&str, Value)>,
    label: &dyn Fn(&str) -> String,
) -> Result<()> {
    // The locale says how to read the letters of the others.
    values.order_by_key(|&(name, _)| name != "locale");
    for (name, value) in values {
        let locale = fields.iter().find_map(Field::get::<Option<Locale>>).cloned().flatten();
        let Some(field) = fields.iter_mut().find(|field| field.declaration.name == name) else {
            let names: Vec<_> = fields.iter().map(|field| label(field.declaration.name)).collect();
            let unknown = label(&name.escape_debug().to_string());
            let error = invalid!("there is no option {unknown}").with_value(name);
            return Err(error.with_remedy(format_args!("choose from {}", names.join(", "))));
        };
        field.set(value, locale).map_err(|error| error.at(label(name)))?;
    }
    Ok(())
}

/// Refuses two options that exclude each other.
pub(crate) fn check(options: &mut (impl Declared + ?Sized)) -> Result<()> {
    let given = given(&options.fields());
    let rival =
        |one: &Declaration| Some((one.name, given.iter().find(|it| one.excludes(it))?.name));
    match given.iter().find_map(rival) {
        Some((one, other)) => Err(invalid!("⟨{one}⟩ cannot be used with ⟨{other}⟩")),
        None => Ok(()),
    }
}

/// Takes from `under` what `over` neither gives nor excludes. Lists are joined, `under`'s first.
pub(super) fn fill<D: Declared>(over: &mut D, mut under: D) {
    let mut fields = over.fields();
    let given = given(&fields);
    for (field, under) in fields.iter_mut().zip(under.fields()) {
        if !given.iter().any(|it| it.excludes(&field.declaration)) {
            field.fill(under);
        }
    }
}

/// The files that `options` name, which no output may replace.
pub(crate) fn inputs(options: &(impl Declared + Clone)) -> Vec<Input> {
    let mut options = options.clone();
    let mut fields = options.fields();
    fields.iter_mut().flat_map(Field::files).map(|input| input.clone()).collect()
}

/// Each option that is given, with its value as it would be typed. A flag has none.
#[cfg(feature = "report")]
pub(crate) fn arguments(mut options: impl Declared) -> Vec<(Declaration, Option<String>)> {
    let each = |field: Field| {
        let value = |text| (field.declaration.kind != Kind::Flag).then_some(text);
        let texts = field.texts().into_iter();
        texts.map(|text| (field.declaration.clone(), value(text))).collect::<Vec<_>>()
    };
    options.fields().into_iter().flat_map(each).collect()
}

pub(super) fn given(fields: &[Field]) -> Vec<Declaration> {
    fields.iter().filter(|it| it.is_given()).map(|it| it.declaration.clone()).collect()
}

//! Tying a declaration to the field that holds its value.

use std::any::Any;
use std::mem::take;

use super::{Declaration, Declared, Typed, Value};
use crate::{Input, Locale, Result};

/// Declares a struct of options. Each field ends with `= option(..)` or `= flag()`, with
/// `= group()` if it is another such struct, or else with `= undeclared()`. Its doc comment is its
/// help, and may name other options as messages do.
macro_rules! options {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[doc = $doc:literal])* $vis:vis $field:ident: $type:ty = $declared:expr,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $doc])* $vis $field: $type,)+
        }

        impl $crate::options::Declared for $name {
            fn fields(&mut self) -> Vec<$crate::options::Field<'_>> {
                let mut all = Vec::new();
                $($declared.tie(stringify!($field), concat!($($doc),*), &mut self.$field, &mut all);)+
                all
            }
        }

        $crate::options::options!(@common $name $($field)+);
    };
    (@common $name:ident common $($others:ident)*) => {
        impl AsMut<$crate::Options> for $name {
            fn as_mut(&mut self) -> &mut $crate::Options {
                &mut self.common
            }
        }
    };
    (@common $($others:ident)+) => {};
}

pub(crate) use options;

/// An option, and where its value is.
pub struct Field<'a> {
    pub(crate) declaration: Declaration,
    slot: &'a mut dyn Slot,
}

impl Field<'_> {
    pub(crate) fn is_given(&self) -> bool {
        !self.texts().is_empty()
    }

    pub(super) fn texts(&self) -> Vec<String> {
        self.slot.texts()
    }

    /// Its value, if that has this type.
    pub(super) fn get<T: Any>(&self) -> Option<&T> {
        (&*self.slot as &dyn Any).downcast_ref()
    }

    pub(super) fn set(&mut self, value: Value, locale: Option<Locale>) -> Result<()> {
        let mut items = self.declaration.items(value)?.into_iter();
        items.try_for_each(|item| self.slot.add(item, locale.as_ref()))
    }

    /// Takes the value of the same field in other options, unless it has one.
    pub(super) fn fill(&mut self, under: Field) {
        self.slot.fill(under.slot);
    }

    /// Those of its values that are files.
    pub(crate) fn files(&mut self) -> Vec<&mut Input> {
        let is_spelt_out = self.declaration.is_spelt_out;
        let inputs = self.slot.values().into_iter().filter_map(|it| it.downcast_mut::<Input>());
        inputs.filter(|input| !is_spelt_out(input.typed())).collect()
    }
}

/// The type of a field: one value that may be left out, a list, or a value that has a default.
pub(crate) trait Slot: Any {
    /// Tells `declaration` what follows from the type.
    fn describe(&self, declaration: &mut Declaration);
    fn add(&mut self, value: Value, locale: Option<&Locale>) -> Result<()>;
    fn fill(&mut self, under: &mut dyn Any);
    /// Nothing, if it is left out.
    fn texts(&self) -> Vec<String>;
    fn values(&mut self) -> Vec<&mut dyn Any>;
}

fn describe<T: Typed>(declaration: &mut Declaration, repeats: bool) {
    (declaration.kind, declaration.repeats) = (T::KIND, repeats);
    declaration.check = |value| T::of(value, None).map(drop);
}

fn taken<T: Any + Default>(under: &mut dyn Any) -> T {
    take(under.downcast_mut().expect("it is the same field of the same struct"))
}

impl<T: Typed> Slot for Option<T> {
    fn describe(&self, declaration: &mut Declaration) {
        describe::<T>(declaration, false);
    }

    fn add(&mut self, value: Value, locale: Option<&Locale>) -> Result<()> {
        T::of(value, locale).map(|value| *self = Some(value))
    }

    fn fill(&mut self, under: &mut dyn Any) {
        *self = self.take().or(taken(under));
    }

    fn texts(&self) -> Vec<String> {
        self.iter().map(T::text).collect()
    }

    fn values(&mut self) -> Vec<&mut dyn Any> {
        self.iter_mut().map(|value| value as _).collect()
    }
}

impl<T: Typed> Slot for Vec<T> {
    fn describe(&self, declaration: &mut Declaration) {
        describe::<T>(declaration, true);
    }

    fn add(&mut self, value: Value, locale: Option<&Locale>) -> Result<()> {
        T::of(value, locale).map(|value| self.push(value))
    }

    fn fill(&mut self, under: &mut dyn Any) {
        self.splice(..0, taken::<Self>(under));
    }

    fn texts(&self) -> Vec<String> {
        self.iter().map(T::text).collect()
    }

    fn values(&mut self) -> Vec<&mut dyn Any> {
        self.iter_mut().map(|value| value as _).collect()
    }
}

impl<T: Typed + Default + PartialEq + Copy> Slot for T {
    fn describe(&self, declaration: &mut Declaration) {
        describe::<T>(declaration, false);
    }

    fn add(&mut self, value: Value, locale: Option<&Locale>) -> Result<()> {
        T::of(value, locale).map(|value| *self = value)
    }

    fn fill(&mut self, under: &mut dyn Any) {
        if *self == T::default() {
            *self = taken(under);
        }
    }

    fn texts(&self) -> Vec<String> {
        Vec::from_iter((*self != T::default()).then(|| self.text()))
    }

    fn values(&mut self) -> Vec<&mut dyn Any> {
        vec![self]
    }
}

impl Declaration {
    pub(crate) fn tie<'a>(
        mut self,
        name: &'static str,
        doc: &'static str,
        slot: &'a mut dyn Slot,
        all: &mut Vec<Field<'a>>,
    ) {
        (self.name, self.doc) = (if self.name.is_empty() { name } else { self.name }, doc);
        slot.describe(&mut self);
        all.push(Field { declaration: self, slot });
    }
}

/// A field whose own options count as those of the struct that holds it.
pub(crate) struct Group {
    takes: fn(&Declaration) -> bool,
    adapt: fn(Declaration) -> Declaration,
}

pub(crate) fn group() -> Group {
    Group { takes: |_| true, adapt: |declaration| declaration }
}

impl Group {
    /// With only some of its options.
    pub fn only(self, takes: fn(&Declaration) -> bool) -> Self {
        Self { takes, ..self }
    }

    /// With something more said of each.
    pub fn each(self, adapt: fn(Declaration) -> Declaration) -> Self {
        Self { adapt, ..self }
    }

    pub fn tie<'a>(self, _: &str, _: &str, group: &'a mut dyn Declared, all: &mut Vec<Field<'a>>) {
        for Field { declaration, slot } in group.fields() {
            if (self.takes)(&declaration) {
                all.push(Field { declaration: (self.adapt)(declaration), slot });
            }
        }
    }
}

/// A field that only a program can set.
pub(crate) struct Undeclared;

pub(crate) fn undeclared() -> Undeclared {
    Undeclared
}

impl Undeclared {
    pub fn tie<T>(self, _: &str, _: &str, _: &mut T, _: &mut Vec<Field>) {}
}

//! Why a text could not be read.

use std::{cell::Cell, fmt};

use serde::de::{self, Expected, Unexpected};

thread_local! {
    /// What the latest [`Fault`] was, and the innermost field around it once that is known.
    static LATEST: Cell<(String, Option<&'static str>)> = const { Cell::new((String::new(), None)) };
}

/// What was wrong last, in words.
pub fn latest() -> String {
    match LATEST.take() {
        (message, Some(field)) => format!("{message} (in `{field}`)"),
        (message, None) => message,
    }
}

/// It carries nothing, so that the code that serde derives has nothing to move or drop.
#[derive(Debug, thiserror::Error)]
#[error("unreadable")]
pub struct Fault;

impl Fault {
    #[inline(never)]
    fn new(message: &dyn fmt::Display) -> Self {
        LATEST.set((message.to_string(), None));
        Self
    }

    #[inline(never)]
    pub fn expected(form: &str) -> Self {
        Self::new(&format_args!("expected {form}"))
    }

    #[inline(never)]
    pub fn within(self, name: &'static str) -> Self {
        let (message, field) = LATEST.take();
        LATEST.set((message, field.or(Some(name))));
        self
    }
}

// Serde's own wording of the last three would bring in the code that prints floats and escapes text.
impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(&message)
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expected("another type")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expected("a value within the limits")
    }

    /// This is how a struct refuses a missing field, which the reader has just named.
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self
    }
}

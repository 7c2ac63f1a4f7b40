//! Every public item of release 462b27d, used as a program written against it could use it. If
//! this does not compile, the change breaks such programs: mend the crate, never these files.
#![cfg(not(target_arch = "wasm32"))]
#![allow(dead_code, deprecated, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut, Not};
use std::str::FromStr;

use serde::{Serialize, de::DeserializeOwned};

/// The struct has these fields and no others, so a literal can build it.
macro_rules! fields {
    ($name:ident $(<$($generic:tt),*>)? { $($field:tt: $kind:ty),* $(,)? }) => {
        const _: fn($name $(<$($generic),*>)?) = |it| {
            let $name { $($field: _),* } = it;
            $(let _: $kind = it.$field;)*
        };
    };
}

/// The struct has these public fields, beside private ones.
macro_rules! some_fields {
    ($name:ty { $($field:tt: $kind:ty),* $(,)? }) => {
        const _: fn($name) = |it| { $(let _: $kind = it.$field;)* };
    };
}

/// The enum has these variants and no others, so a `match` needs no catch-all.
macro_rules! variants {
    ($name:ident { $($variant:ident $({ $($field:tt: $kind:ty),* })?),* $(,)? }) => {
        const _: fn($name) = |it| {
            match it { $($name::$variant { $($($field: _),*)? } => {})* }
            $($($(if let $name::$variant { $field: field, .. } = &it { let _: $kind = *field; })*)?)*
        };
    };
}

macro_rules! implements {
    ($name:ty: $($bound:path),*) => {
        const _: fn() = || {
            fn check<T>() where $(T: $bound),* {}
            check::<$name>();
        };
    };
}

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "records")]
mod link;
#[cfg(feature = "records")]
mod record;
mod rules;
#[cfg(feature = "records")]
mod shelf;
#[cfg(any(feature = "table", feature = "records"))]
mod store;
#[cfg(feature = "table")]
mod table;
#[cfg(feature = "tools")]
mod training;

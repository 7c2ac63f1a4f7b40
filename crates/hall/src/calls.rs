//! The calls that the page can make. Each part of the hall lists its own with [`calls!`].

use crate::{Failure, Hall};

/// Why a call has no answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Refused {
    /// There is no such call, or it takes other arguments.
    BadCall,
    /// The device is a public table.
    Locked,
    Failed,
}

impl From<Failure> for Refused {
    fn from(_: Failure) -> Self {
        Self::Failed
    }
}

/// Offers methods of [`Hall`] to the page, and declares their TypeScript.
macro_rules! calls {
    ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)+) => {
        pub(crate) async fn call(
            hall: &$crate::Hall,
            name: &str,
            arguments: &[(String, String)],
        ) -> std::result::Result<Option<String>, $crate::Refused> {
            let mut texts = arguments.iter().map(|(_, text)| text.as_str());
            let mut next = || texts.next().unwrap_or("null");
            match name {
                $(stringify!($name) => {
                    $(let $argument: $type = reversi_rules::json::parse(next()).ok_or($crate::Refused::BadCall)?;)*
                    let answer: $answer = Box::pin(hall.$name($($argument),*)).await?;
                    Ok(Some(reversi_rules::json::to_text(&answer)))
                })+
                _ => Ok(None),
            }
        }

        #[cfg(feature = "types")]
        pub(crate) fn declare(calls: &mut $crate::calls::Signatures<impl ts_rs::TypeVisitor>) {
            $(
                let arguments = [$(calls.argument::<$type>(stringify!($argument))),*];
                calls.add::<$answer>(stringify!($name), &arguments);
            )+
        }
    };
}

macro_rules! parts {
    ($($part:ident),+) => {
        /// Carries out a call, whose arguments and answer are JSON.
        pub async fn call(hall: &Hall, name: &str, arguments: &str) -> Result<String, Refused> {
            let arguments = reversi_rules::json::parts(arguments).ok_or(Refused::BadCall)?;
            if !crate::public::CALLS_WHILE_LOCKED.contains(&name) && hall.is_locked().await? {
                return Err(Refused::Locked);
            }
            $(if let Some(answer) = crate::$part::call(hall, name, &arguments).await? {
                return Ok(answer);
            })+
            Err(Refused::BadCall)
        }

        /// The TypeScript interface of every call. `types` is shown each type that they name.
        #[cfg(feature = "types")]
        pub fn declare(types: &mut impl ts_rs::TypeVisitor) -> String {
            let mut calls = Signatures { types, lines: String::new() };
            $(crate::$part::declare(&mut calls);)+
            format!("export interface HallCalls {{\n{}}}\n", calls.lines)
        }
    };
}

parts!(backup, club, coach, learn, people, poster, public, relay, shelf);

#[cfg(feature = "types")]
pub struct Signatures<'a, Visitor> {
    types: &'a mut Visitor,
    lines: String,
}

#[cfg(feature = "types")]
impl<Visitor: ts_rs::TypeVisitor> Signatures<'_, Visitor> {
    fn name<T: ts_rs::TS + 'static>(&mut self) -> String {
        self.types.visit::<T>();
        T::name(&ts_rs::Config::new().with_large_int("number"))
    }

    pub fn argument<T: ts_rs::TS + 'static>(&mut self, name: &str) -> String {
        format!("{name}: {}", self.name::<T>())
    }

    pub fn add<Answer: ts_rs::TS + 'static>(&mut self, name: &str, arguments: &[String]) {
        let answer = self.name::<Answer>();
        self.lines += &format!("  {name}({}): Promise<{answer}>;\n", arguments.join(", "));
    }
}

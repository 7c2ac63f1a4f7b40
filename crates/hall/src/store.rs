//! What the hall asks of the place where things are kept. `www/platform/storage` is the page's side.

use std::pin::Pin;

use crate::Result;

/// The store could not answer, or could not write. It knows the cause, and nothing of the transaction is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

pub struct Row {
    pub key: String,
    pub text: String,
}

/// The rows whose key, or else one of whose tags, starts with `prefix` and sorts after `prefix + after`.
pub struct Range<'a> {
    pub by_tag: bool,
    pub prefix: &'a str,
    pub after: &'a str,
    pub limit: u32,
}

/// One transaction. It sees its own writes, and nobody else's until it has ended.
pub trait Store {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Option<String>>;
    /// In the order of those keys or tags.
    fn find<'a>(&'a self, range: Range<'a>) -> Pending<'a, Vec<Row>>;
    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> Result<()>;
    fn remove(&self, key: &str) -> Result<()>;
}

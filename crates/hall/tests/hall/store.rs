//! A store in memory that makes every reader wait, and fails when a test says so.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use reversi_hall::{Failure, Pending, Range, Result, Row, Store};

/// The text and the tags under each key.
pub type Rows = BTreeMap<String, (String, Vec<String>)>;

#[derive(Default)]
pub struct Faults {
    pub is_full: Cell<bool>,
    /// So many more requests succeed, and then all fail.
    pub requests_left: Cell<Option<usize>>,
    /// How many rows have been read.
    pub rows_read: Cell<usize>,
}

/// It works on a copy, which its owner keeps only if all went well.
#[derive(Clone)]
pub struct Transaction(pub Rc<RefCell<Rows>>, pub Rc<Faults>);

impl Transaction {
    fn request(&self) -> Result<()> {
        let left = self.1.requests_left.get().map(|left| left.checked_sub(1).ok_or(Failure)).transpose()?;
        self.1.requests_left.set(left);
        Ok(())
    }

    async fn later(&self) -> Result<()> {
        let mut has_waited = false;
        poll_fn(|_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending })
            .await;
        self.request()
    }

    fn count_read(&self, rows: usize) {
        self.1.rows_read.set(self.1.rows_read.get() + rows);
    }
}

impl Store for Transaction {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Option<String>> {
        Box::pin(async move {
            self.later().await?;
            self.count_read(1);
            Ok(self.0.borrow().get(key).map(|(text, _)| text.clone()))
        })
    }

    fn find<'a>(&'a self, Range { by_tag, prefix, after, limit }: Range<'a>) -> Pending<'a, Vec<Row>> {
        Box::pin(async move {
            self.later().await?;
            let (rows, mut found) = (self.0.borrow(), BTreeMap::new());
            for (key, (text, tags)) in rows.iter() {
                for name in if by_tag { tags } else { std::slice::from_ref(key) } {
                    if name.strip_prefix(prefix).is_some_and(|rest| after.is_empty() || rest > after) {
                        found.insert((name, key), text);
                    }
                }
            }
            let found = found.into_iter().take(limit as usize);
            self.count_read(found.len());
            Ok(found.map(|((_, key), text)| Row { key: key.clone(), text: text.clone() }).collect())
        })
    }

    fn put(&self, key: &str, text: &str, tags: Vec<String>) -> Result<()> {
        self.request().and(if self.1.is_full.get() { Err(Failure) } else { Ok(()) })?;
        self.0.borrow_mut().insert(key.into(), (text.into(), tags));
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<()> {
        self.request()?;
        self.0.borrow_mut().remove(key);
        Ok(())
    }
}

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return answer;
        }
    }
}

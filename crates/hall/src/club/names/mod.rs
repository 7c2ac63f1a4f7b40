//! A list of names, as it is typed, pasted from a message or saved from a spreadsheet. It is shown as a table, in
//! which a plain rule has chosen the rows and columns, and the organizer taps others in or out.

mod cells;
mod headings;

use std::collections::BTreeSet;

use cells::{is_answer, is_figure, name_in};
use headings::{Heading, is_remark};
use reversi_saved::{LONGEST_NAME, plain_name};
use serde::{Deserialize, Serialize};

use super::MOST_PEOPLE;

const MOST_BYTES: usize = 1_000_000;
/// As many as the page can show: 400 rows of an address book's 100 columns.
const MOST_CELLS: usize = 40_000;

type Row = Vec<String>;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadList {
    TooLarge,
    TooManyCells,
}

/// How the chosen cells of a row become people.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Join {
    /// Each is a person.
    Apart,
    Joined,
    /// Joined with the last one first, as for "Lee, Ann".
    Turned,
}

/// Where the organizer has overruled the rule.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ListTaps"))]
pub struct Taps {
    pub rows: BTreeSet<usize>,
    pub columns: BTreeSet<usize>,
    pub join: Option<Join>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NameTable {
    /// Whether each is in.
    pub columns: Vec<bool>,
    pub rows: Vec<NameRow>,
    pub join: Join,
    /// Each way to join, with what it makes of one row. Empty unless some row has two chosen cells.
    pub joins: Vec<(Join, Vec<String>)>,
    pub names: Vec<String>,
    /// Names that stand more than once, and are taken once.
    pub repeated: Vec<String>,
    /// Cells that are too long for a name.
    pub too_long: Vec<String>,
    /// The limit, if there are more names than that.
    pub over: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NameRow {
    pub is_in: bool,
    /// Each as it was written, with whether it is part of a name.
    pub cells: Vec<(String, bool)>,
}

/// The rows and columns that hold names.
struct Choice {
    rows: Vec<bool>,
    columns: Vec<bool>,
    /// The columns in the order in which a name is said.
    order: Vec<usize>,
    join: Join,
}

impl Choice {
    /// The columns whose heading has a word for a name, or else every one.
    fn by_rule(table: &[Row]) -> Self {
        let width = table.first().map_or(0, Vec::len);
        let heading = Heading::among(table);
        let is_body = |(place, row): (usize, &Row)| {
            !is_remark(place, row) && heading.as_ref().is_none_or(|heading| heading.covers(place, row))
        };
        let rows: Vec<bool> = table.iter().enumerate().map(is_body).collect();
        let body = || table.iter().zip(&rows).filter(|&(_, &is_in)| is_in).map(|(row, _)| row);
        let has_names = |column: usize| body().any(|row| name_in(&row[column]).is_some());
        // Under no heading, only a whole column tells the answer "No" from the surname.
        let has_answers = |column: usize| {
            let filled = || body().map(|row| &row[column]).filter(|cell| !cell.is_empty());
            filled().count() > 1 && filled().all(|cell| is_answer(cell))
        };
        let (mut order, join) = match heading.and_then(|heading| heading.columns(has_names)) {
            Some(named) => named,
            None => ((0..width).filter(|&it| has_names(it) && !has_answers(it)).collect(), Join::Apart),
        };
        let columns: Vec<bool> = (0..width).map(|column| order.contains(&column)).collect();
        if join == Join::Apart {
            order.clear();
        }
        let others: Vec<_> = (0..width).filter(|column| !order.contains(column)).collect();
        order.extend(others);
        Self { rows, columns, order, join }
    }

    fn tapped(mut self, taps: &Taps) -> Self {
        for (chosen, tapped) in [(&mut self.rows, &taps.rows), (&mut self.columns, &taps.columns)] {
            chosen.iter_mut().enumerate().for_each(|(place, is_in)| *is_in ^= tapped.contains(&place));
        }
        self.order.retain(|&column| self.columns[column]);
        Self { join: taps.join.unwrap_or(self.join), ..self }
    }

    /// The row's people, each with the columns that made them.
    fn people_in(&self, row: &Row, join: Join) -> Vec<(String, Vec<usize>)> {
        if join == Join::Apart {
            return self.order.iter().filter_map(|&it| Some((name_in(&row[it])?, vec![it]))).collect();
        }
        // A figure is no name, but it may tell two people apart.
        let part =
            |cell: &String| name_in(cell).or((!cell.is_empty() && is_figure(cell)).then(|| cell.clone()));
        let mut parts: Vec<_> = self.order.iter().filter_map(|&it| Some((part(&row[it])?, it))).collect();
        if join == Join::Turned && !parts.is_empty() {
            parts.rotate_right(1);
        }
        let (words, columns): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        Vec::from_iter(Some((words.join(" "), columns)).filter(|(name, _)| !is_figure(name)))
    }
}

pub fn read_names(text: &str, taps: &Taps) -> Result<NameTable, BadList> {
    if text.len() > MOST_BYTES {
        return Err(BadList::TooLarge);
    }
    let table = cells::table_of(text, MOST_CELLS).ok_or(BadList::TooManyCells)?;
    let choice = Choice::by_rule(&table).tapped(taps);
    let (mut names, mut repeated, mut too_long) = (Vec::new(), BTreeSet::new(), Vec::new());
    let (mut rows, mut seen) = (Vec::new(), BTreeSet::new());
    for (row, &is_in) in table.iter().zip(&choice.rows) {
        let mut cells: Vec<_> = row.iter().map(|cell| (cell.clone(), false)).collect();
        for (name, columns) in choice.people_in(row, choice.join).into_iter().filter(|_| is_in) {
            if name.chars().count() > LONGEST_NAME {
                too_long.push(name.chars().take(LONGEST_NAME).collect());
                continue;
            }
            columns.into_iter().for_each(|column| cells[column].1 = true);
            if seen.insert(plain_name(&name)) {
                names.push(name);
            } else {
                repeated.insert(name);
            }
        }
        rows.push(NameRow { is_in, cells });
    }
    let has_two = |&(row, &is_in): &(&Row, &bool)| {
        is_in && choice.people_in(row, Join::Joined).iter().any(|(_, columns)| columns.len() > 1)
    };
    let example = table.iter().zip(&choice.rows).find(has_two);
    let joins = [Join::Apart, Join::Joined, Join::Turned].into_iter().filter_map(|join| {
        Some((join, choice.people_in(example?.0, join).into_iter().map(|(name, _)| name).collect()))
    });
    Ok(NameTable {
        joins: joins.collect(),
        over: (names.len() > MOST_PEOPLE).then_some(MOST_PEOPLE),
        columns: choice.columns,
        join: choice.join,
        repeated: repeated.into_iter().collect(),
        rows,
        names,
        too_long,
    })
}

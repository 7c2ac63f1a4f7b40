//! Dates, which every format writes in its own way.

use time::{Date, Month, UtcDateTime};

/// A date as `2026-04-12`, `2026-04` or `2026`. One that does not start with its year, such as
/// `01/02/2026`, could mean two days and stays as it was written.
pub fn normalize(text: &str) -> Option<String> {
    let mut parts = text.split(['.', '-', '/', '_', 'T', ' ', '年', '月', '日']);
    let first = parts.next()?;
    let day_in_utc =
        |seconds| UtcDateTime::from_unix_timestamp(seconds).ok().map(|time| time.date().to_string());
    match (first.len(), first.parse::<i64>()) {
        (4, Ok(year @ 1..)) => {
            let known = parts.take(2).take_while(|part| !is_unknown(part)).map(|part| part.parse().ok());
            let date = known.collect::<Option<Vec<u8>>>().and_then(|known| {
                let part = |index: usize| known.get(index).copied().unwrap_or(1);
                let date =
                    Date::from_calendar_date(year as i32, Month::try_from(part(0)).ok()?, part(1)).ok()?;
                Some(date.to_string()[..4 + 3 * known.len()].to_owned())
            });
            date.or_else(|| Some(text.to_owned()))
        }
        // Spreadsheets count days, and the first of January 1970 is their day 25,569.
        (5, Ok(day @ 25_569..)) => day_in_utc((day - 25_569) * 86_400),
        (9 | 10, Ok(seconds)) => day_in_utc(seconds),
        (12 | 13, Ok(milliseconds)) => day_in_utc(milliseconds / 1000),
        _ => (!is_unknown(text)).then(|| text.to_owned()),
    }
}

fn is_unknown(text: &str) -> bool {
    text.chars().all(|c| "0?.-/".contains(c))
}

/// The year, month and day of a normalized date, as far as they are known.
pub fn parts(date: &str) -> Option<Vec<&str>> {
    let parts: Vec<_> = date.split('-').take(4).collect();
    let fits =
        |(part, width): (&&str, usize)| part.len() == width && part.bytes().all(|c| c.is_ascii_digit());
    (parts.len() <= 3 && parts.iter().zip([4, 2, 2]).all(fits)).then_some(parts)
}

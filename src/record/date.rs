//! Dates, which every format writes in its own way.

/// A date as `2026-04-12`, `2026-04` or `2026`. One that does not start with its year, such as
/// `01/02/2026`, could mean two days and stays as it was written.
pub fn normalize(text: &str) -> Option<String> {
    let mut parts = text.split(['.', '-', '/', '_', 'T', ' ']);
    let first = parts.next()?;
    match (first.len(), first.parse::<u64>()) {
        (4, Ok(1..)) => {
            let mut date = first.to_owned();
            for (part, most) in parts.zip([12, 31]) {
                match part.parse::<u8>() {
                    Ok(number) if (1..=most).contains(&number) => date += &format!("-{number:02}"),
                    _ if is_unknown(part) => break,
                    _ => return Some(text.to_owned()),
                }
            }
            Some(date)
        }
        // Spreadsheets count days, and the first of January 1970 is their day 25,569.
        (5, Ok(day @ 25_569..)) => Some(from_unix((day - 25_569) * 86_400)),
        (9 | 10, Ok(seconds)) => Some(from_unix(seconds)),
        (12 | 13, Ok(milliseconds)) => Some(from_unix(milliseconds / 1000)),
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

/// The day in UTC.
fn from_unix(seconds: u64) -> String {
    let leap_day = |year: u64| {
        u64::from(year.is_multiple_of(400) || year.is_multiple_of(4) && !year.is_multiple_of(100))
    };
    let (mut year, mut month, mut day) = (1970, 1, seconds / 86_400);
    while day >= 365 + leap_day(year) {
        day -= 365 + leap_day(year);
        year += 1;
    }
    for length in [31, 28 + leap_day(year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day < length {
            break;
        }
        (month, day) = (month + 1, day - length);
    }
    format!("{year}-{month:02}-{:02}", day + 1)
}

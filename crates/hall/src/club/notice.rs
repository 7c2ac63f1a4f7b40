//! A club's notice board, and the code that holds all of it.
//!
//! A code is its version's digit, a [`Notice`] as JSON in URL-safe base64, and eight hex digits of that text's
//! fingerprint. Codes stay in people's web pages, so a field may be added, and any other change needs a new digit.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use reversi_rules::{ByPlayer, Game, board_view::BoardView, json};
use reversi_saved::fingerprint;
use serde::{Deserialize, Serialize};

const VERSION: char = '1';
const CHECK_DIGITS: usize = 8;
pub const MOST_ROWS: usize = 100;
/// That many rows fit with the longest names.
const LONGEST_CODE: usize = 40_000;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ClubNotice"))]
pub struct Notice {
    pub title: String,
    /// The club's own day and time, as in `2027-01-12T19:00`, or nothing.
    pub meeting: String,
    pub note: String,
    pub table: Option<NoticeTable>,
    pub game: Option<NoticeGame>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NoticeTable {
    pub kind: TableKind,
    pub name: String,
    /// Each name with its figures.
    pub rows: Vec<(String, Vec<u32>)>,
    /// The rows for which there was no room.
    pub more: usize,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "NoticeTableKind"))]
pub enum TableKind {
    /// Evenings, games and wins.
    Season,
    /// The place or 0, and then the same.
    Ranked,
    /// The place, half points and discs.
    Tournament,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NoticeGame {
    pub names: ByPlayer<String>,
    /// As the element's attributes take them.
    pub rules: String,
    pub moves: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NoticeView {
    pub notice: Notice,
    /// Those of its game: at the start, and after each move.
    boards: Vec<BoardView>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum BadNotice {
    Missing,
    Damaged,
    TooLarge,
    Newer,
}

fn sealed(text: &str) -> String {
    format!("{text}{:0CHECK_DIGITS$x}", fingerprint(text))
}

impl Notice {
    pub fn code(&self) -> String {
        sealed(&format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(json::to_text(self))))
    }
}

impl NoticeGame {
    fn boards(&self) -> Option<Vec<BoardView>> {
        let mut game = Game::new(self.rules.parse().ok()?);
        game.play_all(&self.moves).ok()?;
        let after = |moves| {
            let mut earlier = game.clone();
            earlier.rewind_to(moves);
            BoardView::of(&earlier)
        };
        Some((0..=game.moves().len()).map(after).collect())
    }
}

/// Line breaks within a code, and punctuation after it, do no harm.
pub fn read_notice(code: &str) -> Result<NoticeView, BadNotice> {
    if code.len() > LONGEST_CODE {
        return Err(BadNotice::TooLarge);
    }
    let code: String = code.split_whitespace().collect();
    let code = code.trim_end_matches(|c: char| c.is_ascii_punctuation());
    let text = code.get(..code.len().saturating_sub(CHECK_DIGITS)).unwrap_or_default();
    let body = match text.strip_prefix(VERSION) {
        _ if code.is_empty() => return Err(BadNotice::Missing),
        _ if sealed(text) != code => return Err(BadNotice::Damaged),
        body => body.ok_or(BadNotice::Newer)?,
    };
    let text = URL_SAFE_NO_PAD.decode(body).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let notice: Notice = text.and_then(|text| json::parse(&text)).ok_or(BadNotice::Damaged)?;
    if notice.table.as_ref().is_some_and(|table| table.rows.len() > MOST_ROWS) {
        return Err(BadNotice::TooLarge);
    }
    let boards =
        notice.game.as_ref().map_or(Some(Vec::new()), NoticeGame::boards).ok_or(BadNotice::Damaged)?;
    Ok(NoticeView { notice, boards })
}

/// How much of a name becomes public.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum NameStyle {
    #[default]
    Initial,
    First,
    Whole,
}

impl NameStyle {
    /// "Lee, Ann" and a Japanese name have the family first. Without a space, nothing says where that ends, and such a
    /// name is cut to two characters.
    pub fn apply(self, name: &str) -> String {
        let is_kanji = |c: char| ('\u{3400}'..='\u{9fff}').contains(&c);
        let mut words: Vec<_> = name.split([' ', ',', '・']).filter(|word| !word.is_empty()).collect();
        if name.contains(',') {
            words = name.rsplit(',').filter_map(|part| part.split_whitespace().next()).collect();
        } else if name.starts_with(is_kanji) {
            words.reverse();
        }
        match (self, &words[..]) {
            (Self::Whole, _) | (_, []) => name.into(),
            (_, [whole]) if whole.starts_with(is_kanji) => whole.chars().take(2).collect(),
            (Self::Initial, [given, second, rest @ ..]) => {
                // "van" and "del" are no names.
                let is_name = |word: &&&str| !word.starts_with(char::is_lowercase);
                let family = [second].into_iter().chain(rest).find(is_name).unwrap_or(second);
                let initial = family.chars().find(|c| c.is_alphanumeric());
                initial.map_or(given.to_string(), |initial| format!("{given} {initial}."))
            }
            (_, [given, ..]) => given.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_cut_to_its_first_part_and_an_initial() {
        for (name, initial, first) in [
            ("Ann Lee", "Ann L.", "Ann"),
            ("Ana Ruiz Gil", "Ana R.", "Ana"),
            ("Lee, Ann Marie", "Ann L.", "Ann"),
            ("Jan van Dijk", "Jan D.", "Jan"),
            ("Bo", "Bo", "Bo"),
            ("Bo 🐟", "Bo", "Bo"),
            ("山田 花子", "花子 山.", "花子"),
            ("山田花子", "山田", "山田"),
            ("", "", ""),
        ] {
            let styles = [NameStyle::Initial, NameStyle::First, NameStyle::Whole];
            assert_eq!(styles.map(|style| style.apply(name)), [initial, first, name]);
        }
    }

    #[test]
    fn a_code_is_read_as_it_was_made_or_refused_with_its_cause() {
        let game = |moves: &str| {
            Some(NoticeGame { names: ByPlayer::default(), rules: "small".into(), moves: moves.into() })
        };
        let notice = Notice { title: "<b>東\"".into(), game: game("c2"), ..Notice::default() };
        let code = notice.code();
        let read = read_notice(&format!(" {}\r\n{}).", &code[..9], &code[9..])).unwrap();
        assert_eq!((read.notice, read.boards[1].cells.count()), (notice, ByPlayer { dark: 4, light: 1 }));

        let fault = |code: &str| read_notice(code).unwrap_err();
        for place in 1..code.len() {
            let other = if code.as_bytes()[place] == b'a' { "b" } else { "a" };
            assert_eq!(fault(&code[..place]), BadNotice::Damaged);
            assert_eq!(fault(&[&code[..place], other, &code[place + 1..]].concat()), BadNotice::Damaged);
        }
        assert_eq!(fault(&Notice { game: game("a1"), ..Notice::default() }.code()), BadNotice::Damaged);
        assert_eq!(
            [fault(" "), fault("東東東東"), fault(&sealed("2"))],
            [BadNotice::Missing, BadNotice::Damaged, BadNotice::Newer]
        );
        assert_eq!(fault(&"a".repeat(LONGEST_CODE + 1)), BadNotice::TooLarge);
    }

    #[test]
    fn the_fullest_notice_can_be_read() {
        let rows = vec![("🐟".repeat(60), vec![1000; 4]); MOST_ROWS];
        let table = Some(NoticeTable { kind: TableKind::Ranked, name: "🐟".repeat(60), rows, more: 300 });
        let notice =
            Notice { title: "🐟".repeat(80), note: "🐟".repeat(300), table, ..Notice::default() };
        assert_eq!(read_notice(&notice.code()).unwrap().notice, notice);
    }
}

//! Telling people's names from other words, where no label says so.

use super::{field::Field, text::prefix};
use reversi_rules::Player;

/// Whatever stands on both sides of these is a player.
const VERSUS: [&str; 5] = ["vs", "v", "versus", "contra", "対"];
/// These join two players only in a title that holds nothing else.
const JOINS: [&str; 8] = ["-", ":", "x", "and", "y", "beat", "beats", "def."];
const MOST_WORDS_IN_A_NAME: usize = 3;

/// Whether `text` could be what somebody is called.
pub fn looks_like_a_name(text: &str) -> bool {
    let text = text.trim();
    text.len() <= 80
        && text.starts_with(char::is_alphabetic)
        && (!text.is_ascii() || text.bytes().take_while(|c| !c.is_ascii_digit()).count() > 1)
        && !text.contains("://")
        && !["true", "false", "yes", "no"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub fn is_capitalized(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
}

/// Whether `text` is a few capitalized words and nothing else, as a name is. So is many a title.
pub fn is_bare_name(text: &str) -> bool {
    let is_word =
        |word: &str| is_capitalized(word) && word.chars().all(|c| c.is_alphabetic() || ".'’-".contains(c));
    looks_like_a_name(text)
        && !text.trim().contains('\t')
        && text.split_whitespace().all(is_word)
        && text.split_whitespace().count() <= MOST_WORDS_IN_A_NAME
        && Field::named(text).is_none()
}

/// Whether `title` is like `Ann, Bob`. That is kept with its game, but never reported: `Thanks, Ann` is as likely.
pub fn is_two_names(title: &str) -> bool {
    title.split_once([',', '、']).is_some_and(|(one, other)| is_bare_name(one) && is_bare_name(other))
}

fn color(word: &str) -> Option<Player> {
    match word.trim_end_matches('\u{fe0f}') {
        // A letter with no mark beside it is an initial.
        "B:" | "X:" | "B)" | "X)" | "●" | "⚫" => Some(Player::Dark),
        "W:" | "O:" | "W)" | "O)" | "○" | "⚪" => Some(Player::Light),
        word => Field::named(word)?.player(),
    }
}

/// The player in `Black Ann`, `● Ann`, `B: Ann`, `Ann (Black)` or `Ann: black`.
pub fn with_color(line: &str) -> Option<(Player, &str)> {
    let line = line.trim().trim_matches(['[', ']']);
    let after = line.rsplit_once(['(', ':']).map(|(name, word)| (word.trim(), name));
    line.split_once(char::is_whitespace).into_iter().chain(after).find_map(|(word, name)| {
        let name = Some(name.trim().trim_matches('\''))
            .filter(|name| is_capitalized(name) && looks_like_a_name(name))?;
        let player = color(word)?;
        let is_label =
            Field::named(name).is_some() || name.split_whitespace().next().and_then(color).is_some();
        (!is_label).then_some((player, name))
    })
}

/// Whether `title` is two names and what parts them, as `Ann - Bob`, `Ann 34-30 Bob` and `3. Ann (B) Bob (W)` are.
fn is_pairing(title: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let heading = title.split_once(": ").filter(|(heading, _)| heading.ends_with(is_digit));
    let spaced = heading.map_or(title, |(_, rest)| rest).replace(['–', '—', '/', '&', '対'], " - ");
    let is_number = |word: &str| word.trim_end_matches(['.', ',']).parse::<u8>().is_ok();
    let is_count = |word: &str| {
        word.split_once(['-', ':']).is_some_and(|(one, other)| is_number(one) && is_number(other))
    };
    let words: Vec<&str> = spaced.split_whitespace().filter(|word| !is_number(word)).collect();
    let sides = words.split(|word| JOINS.contains(word) || word.starts_with('(') || is_count(word));
    let sides: Vec<_> = sides.filter(|side| !side.is_empty()).collect();
    let is_name = |side: &&[&str]| {
        side.len() <= MOST_WORDS_IN_A_NAME
            && side.iter().all(|word| is_capitalized(word))
            && Field::named(&side.concat()).is_none()
    };
    sides.len() == 2 && sides.iter().all(is_name)
}

/// Whether a title says who played, as `Ann vs Bob`, `Ann;Bob` and `Black Ann` do.
pub fn names_players(title: &str) -> bool {
    let title = prefix(title, 400);
    let has_versus = || {
        let words: Vec<&str> = title.split([' ', '\t', '(', ')']).filter(|word| !word.is_empty()).collect();
        let is_versus =
            |word: &str| VERSUS.iter().any(|versus| word.trim_end_matches('.').eq_ignore_ascii_case(versus));
        words.windows(3).any(|three| is_versus(three[1]) && color(three[0]).and(color(three[2])).is_none())
    };
    let mut cells =
        title.split([',', ';', '\t']).filter(|cell| is_capitalized(cell) && Field::named(cell).is_none());
    !title.is_empty()
        && (has_versus() || is_pairing(title) || cells.nth(1).is_some() || with_color(title).is_some())
}

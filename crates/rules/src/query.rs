//! Finding games by their players.

use crate::Info;

/// Words that must all occur in a game's names, event, date or note, whatever their case and accents.
///
/// ```
/// use reversi_rules::{Info, Query};
///
/// let info = Info { dark: Some("Tastet Rémi".into()), ..Info::default() };
/// assert!(Query::new("remi TASTET").matches(&info));
/// assert!(!Query::new("marc tastet").matches(&info));
/// ```
pub struct Query(Vec<String>);

impl Query {
    /// An empty query matches every game.
    pub fn new(text: &str) -> Self {
        Self(plain(text).split_whitespace().map(str::to_owned).collect())
    }

    /// Whether the game that `info` describes is one of those asked for.
    pub fn matches(&self, info: &Info) -> bool {
        self.0.is_empty() || {
            let texts = [&info.dark, &info.light, &info.event, &info.date, &info.note];
            let texts: Vec<String> = texts.into_iter().flatten().map(|text| plain(text)).collect();
            self.0.iter().all(|word| texts.iter().any(|text| text.contains(word)))
        }
    }
}

/// Lower case, without the accents of the Latin alphabets.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    const ACCENTED: [(char, &str); 13] = [
        ('a', "àáâãäåāăą"),
        ('c', "çćč"),
        ('d', "ďđ"),
        ('e', "èéêëēėęě"),
        ('g', "ğ"),
        ('i', "ìíîïīı"),
        ('l', "ł"),
        ('n', "ñńň"),
        ('o', "òóôõöøōő"),
        ('r', "ř"),
        ('s', "śşšș"),
        ('u', "ùúûüūůű"),
        ('z', "źżž"),
    ];
    let bare =
        |letter| ACCENTED.iter().find(|(_, forms)| forms.contains(letter)).map_or(letter, |&(bare, _)| bare);
    let plain = |character: char| match character {
        // Accents, and characters that cannot be seen.
        '\u{300}'..='\u{36F}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        _ => Some(bare(character)),
    };
    crate::caseless::caseless(text).chars().filter_map(plain).collect()
}

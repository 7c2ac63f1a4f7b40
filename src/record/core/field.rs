//! The facts that records give beside their moves, under whatever label: a PGN tag, a column of a
//! spreadsheet, a JSON key, a link's parameter or a line beside a transcript.

use super::text::fold;
use crate::{
    openings::even::RANDOM_MOVES,
    rules::Player::{self, Dark, Light},
};

/// One kind of fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Player),
    /// A name whose color the label does not give.
    Someone,
    Date,
    Event,
    Result,
    Winner,
    Discs(Player),
    Rules,
    Variant,
    Size,
    Position,
    Placed,
    /// One of [`TAGS`].
    Tag(&'static str),
    /// The moves themselves, which each format reads in its own way.
    Moves,
    /// Neither a name nor anything that a game keeps.
    Note,
}

/// The facts that a game only carries along for its next export, by their names in PGN.
pub const TAGS: [&str; 6] = ["Site", "Round", "Time", "BlackElo", "WhiteElo", RANDOM_MOVES];

/// Words that make a label one for a person, and words that add nothing to a label.
const PERSON: [&str; 12] = [
    "player",
    "name",
    "jugadora",
    "jugador",
    "nombre",
    "joueur",
    "spieler",
    "プレイヤー",
    "対局者",
    "名前",
    "氏名",
    "名",
];
const FILLERS: [&str; 10] = ["game", "of", "the", "del", "de", "las", "la", "con", "fichas", "の"];

impl Field {
    /// The field that `label` names, whatever its case and punctuation.
    pub fn named(label: &str) -> Option<Self> {
        if label.len() > 60 {
            return None;
        }
        let mut letters = fold(label).to_lowercase();
        if letters.contains(['\'', '’']) {
            letters = letters.replace("'s", "").replace("’s", "");
        }
        letters.retain(char::is_alphanumeric);
        let (mut label, mut is_person) = (letters.as_str(), false);
        loop {
            if let Some(field) = Self::exactly(label, is_person) {
                return Some(field);
            }
            let without = |word: &&str| label.strip_prefix(word).or_else(|| label.strip_suffix(word));
            let person = PERSON.iter().find_map(without);
            is_person |= person.is_some();
            label = person.or_else(|| FILLERS.iter().find_map(without))?;
        }
    }

    fn exactly(label: &str, is_person: bool) -> Option<Self> {
        Some(match label {
            "black" | "dark" | "negras" | "negro" | "oscuras" | "oscuro" | "noir" | "noirs" | "schwarz"
            | "zwart" | "黒" | "黒番" | "先手" | "p1" => Self::Name(Dark),
            "white" | "light" | "blancas" | "blanco" | "claras" | "claro" | "blanc" | "blancs" | "weiss"
            | "weiß" | "wit" | "白" | "白番" | "後手" | "p2" => Self::Name(Light),
            "1" | "one" | "first" if is_person => Self::Name(Dark),
            "2" | "two" | "second" if is_person => Self::Name(Light),
            "" | "s" | "es" | "a" | "b" if is_person => Self::Someone,
            "opponent" | "rival" | "oponente" | "相手" | "対戦相手" => Self::Someone,
            "date" | "datum" | "year" | "created" | "played" | "fecha" | "año" | "日付" | "日時"
            | "対局日" => Self::Date,
            "event" | "tournament" | "tournoi" | "evento" | "torneo" | "大会" => Self::Event,
            "result" | "score" | "finalscore" | "resultado" | "結果" => Self::Result,
            "winner" | "ganador" | "ganadora" | "勝者" => Self::Winner,
            "blackdisks" | "blackdiscs" | "blackscore" | "darkdiscs" => Self::Discs(Dark),
            "whitedisks" | "whitediscs" | "whitescore" | "lightdiscs" => Self::Discs(Light),
            "rules" | "reglas" | "ルール" => Self::Rules,
            "variant" | "type" => Self::Variant,
            "size" | "boardsize" => Self::Size,
            "position" | "start" | "startpos" | "startboard" | "startposition" | "posición" => {
                Self::Position
            }
            "placed" => Self::Placed,
            "round" | "ronda" | "回戦" | "ラウンド" => Self::Tag("Round"),
            "site" | "lugar" | "会場" => Self::Tag("Site"),
            "moves" | "movelist" | "transcript" | "kifu" | "record" | "sequence" | "coups" | "jugadas"
            | "movimientos" | "棋譜" | "手順" => Self::Moves,
            "note" | "notes" | "comment" | "comments" | "memo" | "notas" | "comentarios" | "メモ"
            | "備考" => Self::Note,
            _ => return None,
        })
    }
}

/// Whether `text` could be what somebody is called.
pub fn looks_like_a_name(text: &str) -> bool {
    let text = text.trim();
    text.len() <= 80
        && text.starts_with(char::is_alphabetic)
        && (!text.is_ascii() || text.bytes().take_while(|c| !c.is_ascii_digit()).count() > 1)
        && !text.contains("://")
        && !["true", "false", "yes", "no"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a title says who played, as `Ann vs Bob`, `Ann;Bob` and `Black Ann` do.
pub fn names_players(title: &str) -> bool {
    let words: Vec<&str> =
        title.split([' ', '\t', '(', ')']).filter(|word| !word.is_empty()).take(40).collect();
    let is_name = |word: &str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let is_color = |word| matches!(Field::named(word), Some(Field::Name(_))) || matches!(word, "●" | "○");
    let is_versus = |word: &str| {
        ["vs", "v", "versus", "contra", "対"]
            .iter()
            .any(|versus| word.trim_end_matches('.').eq_ignore_ascii_case(versus))
    };
    let cells =
        title.split([',', ';', '\t']).take(40).filter(|cell| is_name(cell) && Field::named(cell).is_none());
    cells.count() > 1
        || words.len() <= 5 && words.contains(&"-") && words.iter().all(|&word| word == "-" || is_name(word))
        || words.windows(3).any(|three| is_versus(three[1]) && !(is_color(three[0]) && is_color(three[2])))
        || matches!(words[..], [color, name, ..] if is_name(name) && is_color(color) && !is_color(name))
        || matches!(words[..], [name, color] if title.contains('(') && is_name(name) && is_color(color))
}

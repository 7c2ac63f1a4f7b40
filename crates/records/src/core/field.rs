//! The facts that records give beside their moves, under whatever label: a PGN tag, a column of a
//! spreadsheet, a JSON key, a link's parameter or a line beside a transcript.

use super::text::fold;
use reversi_rules::{
    Player::{self, Dark, Light},
    openings::even::RANDOM_MOVES,
};

/// One kind of fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name(Player),
    Date,
    Event,
    Result,
    /// A result in a format where a lone number is dark's lead.
    Margin,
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

const LONGEST_LABEL: usize = 60;

impl Field {
    /// The field that `label` names, whatever its case and punctuation.
    pub fn named(label: &str) -> Option<Self> {
        if label.len() > LONGEST_LABEL {
            return None;
        }
        let mut letters = fold(label).to_lowercase();
        if letters.contains(['\'', '’']) {
            letters = letters.replace("'s", "").replace("’s", "");
        }
        letters.retain(char::is_alphanumeric);
        Self::spelled(&letters)
    }

    /// Whose name it is, if it is one.
    pub const fn player(self) -> Option<Player> {
        if let Self::Name(player) = self { Some(player) } else { None }
    }

    /// `label` has only digits and lower-case letters.
    fn spelled(mut label: &str) -> Option<Self> {
        let mut is_person = false;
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
            | "zwart" | "黒" | "黒番" | "先手" | "p1" | "pb" => Self::Name(Dark),
            "white" | "light" | "blancas" | "blanco" | "claras" | "claro" | "blanc" | "blancs" | "weiss"
            | "weiß" | "wit" | "白" | "白番" | "後手" | "p2" | "pw" => Self::Name(Light),
            "1" | "one" | "first" if is_person => Self::Name(Dark),
            "2" | "two" | "second" if is_person => Self::Name(Light),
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

//! SGF with `GM[2]`, in both coordinate styles: `f5` and `fe`.

use super::Properties;
use crate::{
    core::{draft::Draft, fen, field::Field, result::number, step::Step},
    problem::Cause,
};
use reversi_rules::{
    Board, HouseRules, Player, Setup, SetupFault, Square, SquareSet, openings::even::RANDOM_MOVES,
};

/// The properties for a game's tags.
pub const TAGS: [(&str, &str); 5] =
    [("XR", RANDOM_MOVES), ("RO", "Round"), ("PC", "Site"), ("BR", "BlackElo"), ("WR", "WhiteElo")];

const FIELDS: [(&str, Field); 9] = [
    ("SZ", Field::Size),
    ("PB", Field::Name(Player::Dark)),
    ("PW", Field::Name(Player::Light)),
    ("DT", Field::Date),
    ("EV", Field::Event),
    ("RE", Field::Margin),
    ("RU", Field::Rules),
    ("SU", Field::Variant),
    ("XP", Field::Placed),
];

#[derive(Default)]
pub struct Sgf {
    draft: Draft,
    board: Option<Board>,
    turn: Option<Player>,
    first_to_move: Option<Player>,
}

impl Properties for Sgf {
    const HAS_ESCAPES: bool = true;

    fn take(&mut self, name: &str, value: &str) {
        let draft = &mut self.draft;
        if matches!(name, "C" | "GC") {
            return draft.keep(value);
        }
        let value = if value.contains('\n') { &value.replace('\n', " ") } else { value };
        let value = value.trim();
        match name {
            "FF" | "CA" | "ST" if !value.contains([' ', ',']) => {}
            "B" => self.play(Player::Dark, value),
            "W" => self.play(Player::Light, value),
            "AB" => self.edit(Some(Player::Dark), value),
            "AW" => self.edit(Some(Player::Light), value),
            "AE" => self.edit(None, value),
            "PL" if draft.steps().is_empty() => match value {
                "B" | "b" | "1" => self.turn = Some(Player::Dark),
                "W" | "w" | "2" => self.turn = Some(Player::Light),
                _ => draft.refuse(SetupFault::Turn),
            },
            "GM" => match value {
                "2" => {}
                "1" => draft.refuse(Cause::other_game("Go")),
                "3" => draft.refuse(Cause::Chess),
                _ => draft.refuse(Cause::other_game(&format!("SGF game {value}"))),
            },
            "IP" => draft.start_from(fen::read(value, fen::Dialect::PlayStrategy)),
            _ => {
                draft.komi = number(value).filter(|_| name == "KM").unwrap_or(draft.komi);
                let tag = || TAGS.iter().find(|tag| tag.0 == name).map(|tag| Field::Tag(tag.1));
                draft.put(
                    FIELDS.iter().find(|known| known.0 == name).map(|known| known.1).or_else(tag),
                    name,
                    value,
                );
            }
        }
    }

    fn draft(&mut self) -> &mut Draft {
        &mut self.draft
    }

    fn into_draft(mut self) -> Draft {
        if self.draft.start.is_some() || (self.board.is_none() && self.turn.is_none()) {
            return self.draft;
        }
        let rules = self.draft.rules.unwrap_or_default();
        let size = self.draft.size.unwrap_or(rules.size);
        let (set_up, usual) = (self.board.unwrap_or_default(), Setup::opening(HouseRules { size, ..rules }));
        self.draft.refuse_if(
            (set_up.occupied() & !size.squares()).first().map(|it| Cause::not_a_square(&it.label())),
        );
        let fills_center = self.draft.squares().next().is_some_and(|first| size.center().contains(first));
        // Some writers take the four center discs for granted.
        let is_implied = (set_up.occupied() & size.center()).is_empty() && !fills_center;
        let implied = if is_implied { size.center() } else { SquareSet::EMPTY };
        let mut board = Board::new(size);
        for player in Player::BOTH {
            board.put(player, set_up.discs(player) | usual.board.discs(player) & implied);
        }
        self.draft.start = Some((board, self.turn.or(self.first_to_move).unwrap_or(usual.turn)));
        self.draft
    }
}

impl Sgf {
    fn play(&mut self, player: Player, value: &str) {
        self.first_to_move.get_or_insert(player);
        self.draft.push(match point(value) {
            Some(square) => Step::Move(square, Some(player)),
            // The last is OthelloTk's.
            None if matches!(value, "" | "tt" | "@@@@") => Step::Pass,
            None if value == "resign" => return self.draft.keep(value),
            None => Step::single(value, Some(player)),
        });
    }

    fn edit(&mut self, owner: Option<Player>, value: &str) {
        if !self.draft.steps().is_empty() {
            return self.draft.push(Cause::EditedBoard);
        }
        let board = self.board.get_or_insert_default();
        match (rectangle(value), owner) {
            (Some(squares), Some(player)) => board.put(player, squares),
            (Some(squares), None) => board.clear(squares),
            (None, _) if value.is_empty() => {}
            (None, _) => self.draft.refuse(Cause::not_a_square(value)),
        }
    }
}

fn point(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [file, rank @ b'a'..=b'h'] => Square::from_name(file, rank - b'a' + b'1'),
        [file, rank] => Square::from_name(file, rank),
        _ => None,
    }
}

/// One point, or all those between two corners, as in `aa:cc`.
fn rectangle(value: &str) -> Option<SquareSet> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from)?, point(to)?);
    let inside = |square: &Square| {
        (from.column()..=to.column()).contains(&square.column())
            && (from.row()..=to.row()).contains(&square.row())
    };
    Some(Square::all().filter(inside).collect())
}

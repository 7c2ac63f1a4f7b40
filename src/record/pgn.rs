//! PGN: lines of `[Tag "value"]`, then moves. Every site has its own dialect, so move numbers
//! and a move's place in a pair are not trusted.

use std::cmp::Ordering;

use super::{
    Cause, board_string, date,
    draft::{Draft, Step},
    export::{Extras, one_line, plies},
    fen,
    field::Field,
    foreign,
    limits::MAX_DEPTH,
    reader::Source,
    result::Recorded,
    text::{Lexer, Token, fold},
};
use crate::rules::{Game, Player, SquareSet};

pub struct Pgn {
    text: String,
    at: usize,
    has_drops: bool,
}

/// The name of the tag at the start of `text`, and the text from its opening quote on.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_ascii_start();
    let length = inside.bytes().take_while(|c| c.is_ascii_alphanumeric() || *c == b'_').count();
    let (name, rest) = inside.split_at(length);
    Some((name, rest.trim_ascii_start())).filter(|(_, value)| length > 0 && value.starts_with(['"', '“']))
}

/// A tag's value and the text after the tag. A quote only ends it before `]`, since not every
/// writer escapes the quotes in a name.
fn tag_value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut characters = text.chars();
    // A word processor curls the quotes.
    let quote = if characters.next() == Some('“') { '”' } else { '"' };
    while let Some(character) = characters.next().filter(|&c| c != '\n') {
        let rest = characters.as_str();
        match character {
            '\\' if rest.starts_with(['\\', '"']) => value.extend(characters.next()),
            _ if character == quote => match rest.trim_start_matches(' ').strip_prefix(']') {
                Some(after) => return (value, after),
                None => value.push(character),
            },
            _ => value.push(character),
        }
    }
    (value.trim_end_matches(['"', ']']).to_owned(), characters.as_str())
}

fn skip_space(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}

impl Pgn {
    pub fn recognises(text: &str) -> bool {
        text.lines().any(|line| tag_start(skip_space(line)).is_some())
    }

    pub fn new(text: String) -> Self {
        Self { has_drops: Lexer::has_drops(&text), text, at: 0 }
    }

    /// Reads the tags, and says whether there were any.
    fn read_tags(&mut self, draft: &mut Draft) -> bool {
        let mut rest = &self.text[self.at..];
        let (mut first, mut fen, mut dialect) = (None, None, fen::Dialect::Edax);
        while let Some((name, inside)) = tag_start(skip_space(rest)) {
            // A game without moves ends where its first tag comes again after an empty line.
            let gap = &rest[..rest.len() - skip_space(rest).len()];
            if first == Some(name) && gap.matches('\n').count() > 1 {
                break;
            }
            first.get_or_insert(name);
            let value;
            (value, rest) = tag_value(inside);
            match name.to_ascii_lowercase().as_str() {
                "fen" => fen = Some(value),
                "variant" | "game" => {
                    refuse_variant(&value).into_iter().for_each(|cause| draft.refuse(cause))
                }
                side @ ("p1" | "p2") => {
                    dialect = fen::Dialect::PlayStrategy;
                    draft.set(Field::Name(Player::BOTH[usize::from(side == "p2")]), &value);
                }
                // PlayOK numbers its games in a way of its own.
                "gametype" => {}
                name => Field::named(name).into_iter().for_each(|field| draft.set(field, &value)),
            }
        }
        if let Some(fen) = fen.filter(|fen| !fen.trim().is_empty()) {
            draft.start_from(
                board_string::read(&fen)
                    .filter(|_| !fen.contains(['p', 'P']))
                    .map_or_else(|| fen::read(&fen, dialect), |(start, _)| start),
            );
        }
        self.at = self.text.len() - rest.len();
        first.is_some()
    }

    /// Reads up to the result or the next tag, leaving out comments and variations.
    fn read_moves(&mut self, draft: &mut Draft) {
        let (mut depth, mut in_comment, mut starts_line) = (0_usize, false, true);
        let mut remark: Option<String> = None;
        let mut rest = &self.text[self.at..];
        while !rest.is_empty() {
            let (words, after) =
                rest.split_at(rest.find(['{', '}', '(', ')', ';', '[', '\n']).unwrap_or(rest.len()));
            let is_escape = starts_line && words.starts_with('%');
            let is_main_line = depth == 0 && !in_comment && !is_escape;
            rest = after;
            if is_main_line && take_words(&fold(words), self.has_drops, draft, &mut remark) {
                break;
            }
            // A comment that was never closed must not swallow the next game.
            if tag_start(rest).is_some() && (!in_comment || starts_line && words.is_empty()) {
                break;
            }
            let Some(mark) = rest.bytes().next() else { break };
            match mark {
                b'}' => in_comment = false,
                _ if in_comment => {}
                _ if is_escape || mark == b';' => rest = &rest[rest.find('\n').unwrap_or(rest.len())..],
                b'{' => in_comment = true,
                b'(' => depth += 1,
                b')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            starts_line = rest.starts_with('\n');
            rest = rest.get(1..).unwrap_or_default();
            if depth > MAX_DEPTH {
                draft.refuse(Cause::TOO_DEEP);
                let next_tag =
                    rest.match_indices('[').map(|(at, _)| &rest[at..]).find(|tag| tag_start(tag).is_some());
                rest = next_tag.unwrap_or_default();
                break;
            }
        }
        // Unlike "resigns", a last word of two letters is likely a mistyped move.
        remark.filter(|word| word.len() <= 2).into_iter().for_each(|word| draft.push(Step::stray(&word)));
        if in_comment || depth > 0 {
            draft.push(Cause::BreaksOff);
        }
        self.at = self.text.len() - rest.len();
    }
}

/// Adds the moves in `words`, and says whether a result closed the game. `remark` is a word that
/// is only a fault if more moves follow it, unlike "resigns".
fn take_words(words: &str, has_drops: bool, draft: &mut Draft, remark: &mut Option<String>) -> bool {
    let mut is_over = false;
    for lexeme in Lexer::new(words, has_drops) {
        match lexeme.token {
            Token::Move(square) => {
                remark.take().into_iter().for_each(|word| draft.push(Step::stray(&word)));
                draft.push(Step::Move(square, None));
                is_over = false;
            }
            Token::Pass | Token::Dashes => draft.push(Step::Pass),
            Token::Stray => draft.push(Step::stray(lexeme.text)),
            Token::Word if remark.is_none() => *remark = Some(lexeme.text.to_owned()),
            Token::Result => {
                if draft.info.result.is_none() {
                    draft.set(Field::Result, lexeme.text);
                }
                is_over = true;
            }
            Token::Word | Token::Number => {}
        }
    }
    is_over || words.trim_end().ends_with('*')
}

fn refuse_variant(name: &str) -> Option<Cause> {
    let lower = name.trim().to_ascii_lowercase();
    let usual = [
        "othello", "reversi", "flipello", "xot", "standard", "normal", "position", "8x8", "classic", "random",
    ];
    let is_usual = lower.len() < 2 || usual.iter().any(|word| lower.contains(word));
    foreign::variant(name).or_else(|| (!is_usual).then(|| Cause::other_game(name)))
}

/// Pawn moves alone can pass for a classic opening, but not for longer than four moves.
fn is_pawn_chess(draft: &Draft) -> bool {
    let from_center = draft.squares().next().is_some_and(|first| SquareSet::CENTER.contains(first));
    let is_classic =
        || draft.steps().len() > 4 && Draft::playing(None, &draft.steps()[..5]).position().is_some();
    from_center && draft.rules.is_none() && draft.start.is_none() && !is_classic()
}

impl Source for Pgn {
    fn next_draft(&mut self) -> Option<Result<Draft, Cause>> {
        while self.at < self.text.len() {
            let mut draft = Draft::default();
            let has_tags = self.read_tags(&mut draft);
            self.read_moves(&mut draft);
            if is_pawn_chess(&draft) {
                draft.refuse(Cause::Chess);
            }
            // Text between games is a game only if it holds a list of moves.
            if has_tags || draft.squares().nth(1).is_some() {
                return Some(Ok(draft));
            }
        }
        None
    }

    fn progress(&self) -> (usize, usize) {
        (self.at, self.text.len())
    }
}

/// The seven usual tags, then numbered pairs with `--` for a pass, as PlayOK writes them.
pub fn write(game: &Game) -> String {
    let Extras { rules, placed, is_set_up, result } = Extras::of(game);
    let info = &game.info;
    let result = match (result, result.and_then(Recorded::winner)) {
        (Some(Recorded::Discs(dark, light)), _) => format!("{dark}-{light}"),
        (_, Some(Ordering::Greater)) => "1-0".into(),
        (_, Some(Ordering::Less)) => "0-1".into(),
        (_, Some(Ordering::Equal)) => "1/2-1/2".into(),
        (_, None) => "*".into(),
    };
    let day = info.date.as_deref().map_or("????.??.??".into(), |text| match date::parts(text) {
        Some(parts) => [&parts[..], &["??"; 2]].concat()[..3].join("."),
        None => text.into(),
    });
    let fen = is_set_up.then(|| fen::write(game.setup().board, game.setup().turn));
    let tags = [
        ("Event", info.event.as_deref().or(Some("?"))),
        ("Site", Some("?")),
        ("Date", Some(&day)),
        ("Round", Some("?")),
        ("Black", info.dark.as_deref().or(Some("?"))),
        ("White", info.light.as_deref().or(Some("?"))),
        ("Result", Some(&result)),
        ("Rules", rules.as_deref()),
        ("SetUp", is_set_up.then_some("1")),
        ("FEN", fen.as_deref()),
        ("Placed", placed.as_deref()),
    ];
    let mut text = String::new();
    for (name, value) in tags {
        let escaped = value.map(|value| one_line(value).replace('\\', "\\\\").replace('"', "\\\""));
        text.extend(escaped.map(|value| format!("[{name} \"{value}\"]\n")));
    }
    text.push('\n');
    for (pair, number) in plies(game).chunks(2).zip(1..) {
        text += &format!("{number}.");
        text.extend(
            pair.iter().map(|(_, square)| square.map_or(" --".into(), |square| format!(" {square}"))),
        );
        text.push(if number % 6 == 0 { '\n' } else { ' ' });
    }
    text + &result + "\n\n"
}

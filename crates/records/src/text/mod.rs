//! Going through a text. Each part of it is a record in a format, a row of a sheet, or a line of
//! free text; and a line of free text is moves, a position, a link, or words.

mod gather;
mod labels;
mod open;
mod score_sheet;

use gather::Gatherer;
use reversi_rules::{HouseRules, SetupFault};

use crate::{
    core::{
        board_string,
        draft::Draft,
        field::Field,
        line::{MoveLine, Shape, bare_squares, read_after_board},
        link,
        text::{Text, first_line, fold, unfolded},
    },
    formats::{
        json::Json,
        marks::{self, Mark},
        pgn,
        spreadsheet::Spreadsheet,
        tree, xml,
    },
    reader::{Found, Source},
};

pub struct Records {
    text: Text,
    at: usize,
    rules: Option<HouseRules>,
    /// The JSON value or the sheet that is being read.
    json: Option<Json>,
    sheet: Option<Spreadsheet>,
    games: Gatherer,
}

impl Records {
    pub fn new(text: String, rules: Option<HouseRules>) -> Self {
        let text = Text::new(text);
        Self { games: Gatherer::new(&text, rules), text, at: 0, rules, json: None, sheet: None }
    }

    /// Reads the next part of the text.
    fn step(&mut self) {
        if let Some(json) = &mut self.json {
            let (found, words) = json.next(&self.text, &mut self.at);
            self.games.words(&words);
            match found {
                Some(Ok(draft)) => self.games.record(draft, true),
                Some(Err(cause)) => self.games.found.push_back(Err(cause)),
                None => {
                    self.json = None;
                    self.leave_record(0);
                }
            }
            return;
        }
        let rest = self.text[self.at..].trim_start_matches([' ', '\t', '\u{FEFF}']);
        let Some(mark) = marks::opening(rest, true) else {
            self.at += self.plain_text();
            return;
        };
        (self.at, self.sheet) = (self.text.len() - rest.len(), None);
        let whole = |(draft, length)| (draft, length, true);
        let (draft, length, is_whole) = match mark {
            Mark::Pgn => pgn::read(rest, self.text.has_drops),
            Mark::Tree => whole(tree::read(rest)),
            Mark::Xml => whole(xml::read(rest, self.rules)),
            Mark::Json => return self.json = Some(Json::new(self.rules)),
        };
        self.games.record(draft, is_whole);
        self.leave_record(length);
    }

    /// The end of a record's last line is no empty line.
    fn leave_record(&mut self, length: usize) {
        self.at += self.text[self.at..self.at + length].trim_end().len();
        let rest = self.text[self.at..].trim_start_matches([' ', '\t', ',']);
        self.at = self.text.len() - rest.strip_prefix('\n').unwrap_or(rest).len();
    }

    /// Reads a row or a line, or several lines that make one, and gives their length.
    fn plain_text(&mut self) -> usize {
        let (text, at) = (&self.text[self.at..], self.at);
        let number = || self.text.line_at(at);
        let mut draft = Draft::under(self.rules);
        if let Some(length) = self.sheet.as_mut().and_then(|sheet| sheet.read(text, &mut draft)) {
            draft.line = Some(number());
            self.games.plain_record(draft, true);
            return length;
        }
        let end = marks::plain_length(text);
        // Apple's editors end lines with this. In the formats it is only a character in a name.
        let line = text[..end].split('\u{2028}').next().unwrap_or_default();
        let ending = text[line.len()..].chars().next().filter(|end| ['\n', '\u{2028}'].contains(end));
        let length = line.len() + ending.map_or(0, char::len_utf8);
        if bare_squares(line).is_some() {
            self.games.moves(MoveLine::read(line, self.text.has_drops), &text[length..], number);
        } else if ending.is_none()
            && length < text.len()
            && line.len() < 6
            && !line.contains(char::is_alphabetic)
        {
            // Servers put a count before a record.
        } else if let Some((moves, length)) = score_sheet::read(text) {
            self.games.moves(MoveLine::read(&moves, false), &text[length..], number);
            return length;
        } else if let Some((sheet, length)) = Spreadsheet::at(text) {
            self.sheet = Some(sheet);
            return length;
        } else if let Some((mut draft, is_whole, length)) = whole_game(text, line, length, self.rules) {
            draft.line = Some(number());
            self.games.plain_record(draft, is_whole);
            return length;
        } else if is_only_syntax(line) {
            // A rule across the page parts two games as an empty line does.
            self.games.words(if line.contains(char::is_alphabetic) { "" } else { "\n" });
        } else {
            let moves = MoveLine::read(line, self.text.has_drops);
            let label = labels::starting(line);
            let is_named =
                |line| labels::starting(line).is_none() && MoveLine::read(line, false).shape == Shape::Named;
            let is_moves = match moves.shape {
                _ if label == Some(Field::Note) => false,
                Shape::Moves => true,
                Shape::Named => {
                    label.is_none() && (self.games.expects_a_move() || is_named(first_line(&text[length..])))
                }
                Shape::Strays => self.games.takes_strays(&moves),
                Shape::Result | Shape::Prose => false,
            };
            if is_moves {
                self.games.moves(moves, &text[length..], number)
            } else {
                self.games.line_of_words(line, &moves)
            }
        }
        length
    }
}

/// Whether `line` is empty, or is only a rule, a fence around code, a board's letters or XML's wrapping.
fn is_only_syntax(line: &str) -> bool {
    let mut signs =
        line.chars().filter(|&c| !c.is_whitespace() && !"-=_*#~`+|,;\"\u{FEFF}".contains(c)).peekable();
    let is_fence =
        line.strip_prefix("```").is_some_and(|kind| kind.trim_end().bytes().all(|c| c.is_ascii_lowercase()));
    signs.peek().is_none()
        || is_fence
        || line.len() < 80
            && ["abcdefgh", "abcdef"].contains(&signs.collect::<String>().to_lowercase().as_str())
        || xml::is_wrapping(line)
}

/// The link or the position that `text` starts with, whether no later line can continue it, and its length.
fn whole_game(
    text: &str,
    line: &str,
    length: usize,
    rules: Option<HouseRules>,
) -> Option<(Draft, bool, usize)> {
    let mut draft = Draft::under(rules);
    if labels::starting(line) == Some(Field::Note) {
        return None;
    } else if let Some(around) = link::read(line, &mut draft) {
        around.into_iter().for_each(|words| labels::describe(&mut draft, words));
        return Some((draft, true, length));
    }
    let (mut line, remarks, mut length) =
        board_string::diagram(text).unwrap_or((line.into(), String::new(), length));
    if board_string::find(&fold(&line))?.0 == Err(SetupFault::Turn.into()) {
        // The player to move may stand below the board and its letters.
        let border: usize = text[length..]
            .split_inclusive('\n')
            .take(2)
            .take_while(|it| is_only_syntax(it))
            .map(str::len)
            .sum();
        let below = first_line(&text[length + border..]);
        let whole = format!("{} {}", line.trim_end(), below.trim_end());
        if board_string::find(&fold(&whole)).is_some_and(|(start, ..)| start.is_ok()) {
            (line, length) = (whole, length + border + below.len());
        }
    }
    let folded = fold(&line);
    let (start, label, rest) = board_string::find(&folded)?;
    draft.start_from(start);
    labels::describe(&mut draft, unfolded(&line, &folded, 0..label.len()));
    draft.keep(&remarks);
    read_after_board(unfolded(&line, &folded, folded.len() - rest.len()..folded.len()), &mut draft);
    Some((draft, board_string::is_scored(rest), length))
}

impl Iterator for Records {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while self.games.found.is_empty() && (self.at < self.text.len() || self.json.is_some()) {
            self.step();
        }
        self.games.found.pop_front().or_else(|| self.games.finish().map(Ok))
    }
}

impl Source for Records {
    fn progress(&self) -> f64 {
        self.at as f64 / self.text.len().max(1) as f64
    }
}

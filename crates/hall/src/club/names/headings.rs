//! The rows of a list that are no people: its heading, a title above it, a total below.

use reversi_saved::plain_name;

use super::{Join, Row};

/// A heading is looked for in this many rows.
const TOP_ROWS: usize = 20;

// Words in the game's three languages, as `label` gives them. These count anywhere in a heading.
const FAMILY_NAME: &str = "last name|lastname|surname|family name|apellido|apellidos|名字|苗字";
const GIVEN_NAME: &str = "first name|firstname|given name|middle name|forename";
const A_NAME: &str = "name|names|nombre|nombres|名前|なまえ|氏名|選手名|会員名|参加者名";
const A_TITLE: &str = "club|reversi|othello|list|members|lista|socios|名簿|クラブ|リバーシ|一覧";
// These count only as a whole cell.
const FAMILY_NAME_ALONE: &str = "last|姓";
const GIVEN_NAME_ALONE: &str = "first|名";
const THE_NAME: &str = "name|names|full name|your name|nombre|nombres|nombre completo|名前|お名前|氏名";
const PEOPLE: &str = "player|players|member|members|guest|guests|person|people|participant|participants|\
    attendee|attendees|student|students|pupil|pupils|child|children|who|jugador|jugadores|socio|socios|\
    invitado|invitados|participante|participantes|alumno|alumnos|参加者|選手|会員|メンバー|ゲスト";
/// The last is the row that a grade book puts above its students.
const A_SUM: &str = "total|totals|合計|points possible";

/// Its words, without their case or what parts them.
pub fn label(cell: &str) -> String {
    plain_name(&cell.replace(|c: char| !c.is_alphanumeric(), " ")).trim().into()
}

fn is_one_of(words: &str, label: &str) -> bool {
    words.split('|').any(|word| word == label)
}

/// Japanese has no spaces around its words.
fn has_one_of(words: &str, label: &str) -> bool {
    let spaced = format!(" {label} ");
    words
        .split('|')
        .any(|word| spaced.contains(&if word.is_ascii() { format!(" {word} ") } else { word.into() }))
}

/// What a heading says of its column. Of the last four, the earliest that a list has is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Says {
    FamilyName,
    GivenName,
    TheName,
    /// Such as "Child's name".
    AName,
    People,
}

fn says(cell: &str) -> Option<Says> {
    let label = label(cell);
    [
        (has_one_of(FAMILY_NAME, &label) || is_one_of(FAMILY_NAME_ALONE, &label), Says::FamilyName),
        (has_one_of(GIVEN_NAME, &label) || is_one_of(GIVEN_NAME_ALONE, &label), Says::GivenName),
        (is_one_of(THE_NAME, &label), Says::TheName),
        (has_one_of(A_NAME, &label), Says::AName),
        (is_one_of(PEOPLE, &label), Says::People),
    ]
    .into_iter()
    .find_map(|(is_so, says)| is_so.then_some(says))
}

fn filled(row: &Row) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

/// A title in the first row, a line that introduces others, or a sum.
pub fn is_remark(place: usize, row: &Row) -> bool {
    let Some(first) = filled(row).next() else { return true };
    let is_alone = filled(row).count() == 1;
    place == 0 && is_alone && has_one_of(A_TITLE, &label(first))
        || is_alone && first.ends_with([':', '：'])
        || first.starts_with("# ")
        || first.starts_with("sep=")
        || is_one_of(A_SUM, label(first).trim_end_matches(|c: char| c.is_numeric() || c == ' '))
}

pub struct Heading<'a> {
    place: usize,
    row: &'a Row,
}

impl<'a> Heading<'a> {
    /// The fullest row with a word for a name, as a title such as "Members" may stand above it.
    pub fn among(table: &'a [Row]) -> Option<Self> {
        let top = table.iter().take(TOP_ROWS).enumerate();
        let headings = top.filter(|(_, row)| row.iter().any(|cell| says(cell).is_some()));
        let (place, row) = headings.rev().max_by_key(|(_, row)| filled(row).count())?;
        Some(Self { place, row })
    }

    /// Whether a row is part of the list. One above the heading is if it is as full: two lists were pasted together.
    pub fn covers(&self, place: usize, row: &Row) -> bool {
        let is_heading = match filled(self.row).count() {
            1 => filled(row).all(|cell| says(cell).is_some()),
            _ => row.iter().map(|cell| label(cell)).eq(self.row.iter().map(|cell| label(cell))),
        };
        !is_heading && (place > self.place || filled(row).count() >= filled(self.row).count())
    }

    /// The columns that hold names, in the order in which a name is said. `None` for a heading of one cell, under
    /// which the names may run along the lines.
    pub fn columns(&self, has_names: impl Fn(usize) -> bool) -> Option<(Vec<usize>, Join)> {
        filled(self.row).nth(1)?;
        let said = self.row.iter().enumerate().filter_map(|(column, cell)| Some((column, says(cell)?)));
        let said: Vec<_> = said.filter(|&(column, _)| has_names(column)).collect();
        let saying = |wanted: Says| -> Vec<usize> {
            said.iter().filter(|&&(_, says)| says == wanted).map(|&(column, _)| column).collect()
        };
        let family = saying(Says::FamilyName);
        let Some(&first) = family.first() else {
            let whole = [Says::TheName, Says::GivenName, Says::AName, Says::People];
            let kind = whole.into_iter().find(|&kind| !saying(kind).is_empty())?;
            return Some((saying(kind), if kind == Says::GivenName { Join::Joined } else { Join::Apart }));
        };
        let given = [Says::GivenName, Says::TheName].map(saying).into_iter().find(|it| !it.is_empty());
        let given = given.unwrap_or_default();
        let is_japanese = !label(&self.row[first]).is_ascii();
        Some((if is_japanese { [family, given] } else { [given, family] }.concat(), Join::Joined))
    }
}

//! The titles and labels around transcripts, and which game each belongs to.

use std::mem::take;

use super::{
    draft::Draft,
    field::{Field, looks_like_a_name, names_players},
    foreign::announces_anti,
    result::Recorded,
    text::prefix,
};
use crate::{
    record::problem::Cause,
    rules::{HouseRules, Square},
};

type Label<'a> = (Field, &'a str);

/// The labels on a line, as in `Black: Ann, White: Bob`, and the text before them.
pub fn labels_in(line: &str) -> (&str, Vec<Label<'_>>) {
    let line = prefix(line, 1000).trim();
    let is_gap = |c: char| c.is_whitespace() || ",;|/、".contains(c);
    let (mut starts, mut from) = (Vec::<(usize, Field, usize)>::new(), 0);
    for (at, colon) in line.match_indices([':', '：']).take(16) {
        let word_starts =
            line[from..at].trim_end().rmatch_indices(is_gap).map(|(gap, text)| from + gap + text.len());
        let mut candidates: Vec<usize> = word_starts.take(3).collect();
        candidates.extend((from == 0).then_some(0));
        // Within a title only a player's label counts: "World Cup Tournament: Final" has none.
        let label = candidates.into_iter().rev().find_map(|start| {
            let field = Field::named(&line[start..at])?;
            (start == 0 || !starts.is_empty() || matches!(field, Field::Name(_))).then_some((start, field))
        });
        from = at + colon.len();
        starts.extend(label.map(|(start, field)| (start, field, from)));
        if matches!(label, Some((_, Field::Note))) {
            break;
        }
    }
    let Some(&(first, ..)) = starts.first() else {
        return without_colon(line).map_or((line, Vec::new()), |label| ("", vec![label]));
    };
    let value = |index: usize, from| match starts.get(index + 1) {
        Some(&(end, ..)) => line[from..end].trim_matches(is_gap).trim_end_matches(" vs"),
        None => &line[from..],
    };
    (
        &line[..first],
        starts.iter().enumerate().map(|(index, &(_, field, from))| (field, value(index, from))).collect(),
    )
}

/// The label that `line` starts with.
pub fn starting_label(line: &str) -> Option<Field> {
    let (label, _) = prefix(line, 60).split_once([':', '：'])?;
    Field::named(label).filter(|_| !label.contains([',', ';', '\t', '|']))
}

/// A label such as `Black = Ann`, or a row of a sheet such as `Black,Ann,,`.
fn without_colon(line: &str) -> Option<Label<'_>> {
    let (label, value) = line.split_once(" - ").or_else(|| line.split_once(['=', '\t', ';', ',']))?;
    let value = value.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let field =
        Field::named(label).filter(|field| matches!(field, Field::Name(_) | Field::Date | Field::Event))?;
    let is_sentence = value.starts_with(char::is_lowercase) && value.contains(' ');
    (!is_sentence && !is_column_heads(line)).then_some((field, value))
}

/// Whether `line` only says what stands below it, as `No. Black White` and `A B C D` do.
pub fn is_column_heads(line: &str) -> bool {
    let cells = || line.split([',', ';', '\t', '|', ':']).take(256).filter(|cell| !cell.trim().is_empty());
    let squares = |cell: &str| {
        cell.as_bytes()
            .windows(2)
            .filter(|pair| Square::from_name(pair[0], pair[1]).is_some())
            .take(3)
            .count()
    };
    // Players can be called "Dark" and "Light", but then their moves stand beside them.
    if cells().take(16).map(squares).filter(|&count| count > 0).take(3).sum::<usize>() > 2 {
        return false;
    }
    let fields: Vec<Field> = cells().filter_map(Field::named).collect();
    let is_head = |word: &str| {
        matches!(word.as_bytes(), [] | [b'A'..=b'H' | b'a'..=b'h'])
            || Field::named(word).is_some()
            || ["no", "move"].iter().any(|head| word.eq_ignore_ascii_case(head))
    };
    (fields.len() > 1 || fields.contains(&Field::Moves) && cells().count() > 1)
        || line.split(|c: char| !c.is_alphanumeric()).all(is_head)
}

/// Makes `title` the event. A later title only joins it if it says who played.
pub fn add_title(draft: &mut Draft, title: &str, has_players: bool) {
    let title = prefix(title, 200).trim_matches(|c: char| c.is_whitespace() || ":,;|-=*\"".contains(c));
    if announces_anti(title) {
        draft.refuse(Cause::AntiReversi);
    }
    match &mut draft.info.event {
        _ if title.starts_with("```") || title.starts_with('<') && title.ends_with('>') => {}
        None if !is_column_heads(title) => draft.set(Field::Event, title),
        Some(event) if has_players && event.len() < 400 => event.extend([", ", title]),
        _ => {}
    }
}

/// What has been said since the last move, and is not yet any game's.
#[derive(Default)]
pub struct Between {
    /// What is known to be about the game to come.
    next: Draft,
    /// Lines of labels that stand together, and so are about one game.
    block: Vec<(Field, String)>,
    /// Whether no empty line or title parts this place from the moves above.
    touches_above: bool,
    /// Whether the last game of the text has its names below it, so that the others will too.
    has_names_below: bool,
    /// Names that could be either game's, or that have no game.
    pub strays: Vec<String>,
}

impl Between {
    pub fn new(rules: Option<HouseRules>, has_names_below: bool) -> Self {
        Self { next: Draft::under(rules), has_names_below, ..Self::default() }
    }

    pub const fn has_title(&self) -> bool {
        self.next.info.event.is_some() || !self.block.is_empty()
    }

    /// Takes a line without moves. `above` is the game before it.
    pub fn take_line(&mut self, line: &str, mut above: Option<&mut Draft>) {
        let (title, mut labels) = labels_in(line);
        if names_players(title) && !is_column_heads(title) {
            labels.insert(0, (Field::Event, title));
        } else if labels.is_empty() || title.contains(char::is_alphabetic) {
            self.end_block(above.as_deref_mut(), false);
            self.touches_above = false;
            add_title(&mut self.next, title, false);
        }
        for (field, value) in labels {
            let is_result = matches!(field, Field::Result | Field::Winner);
            let just_above = above.as_deref_mut().filter(|_| self.touches_above && self.block.is_empty());
            if let Some(game) = just_above.filter(|game| is_result && game.info.result.is_none()) {
                game.set_loosely(field, value);
                continue;
            }
            if self.block.iter().any(|&(known, _)| known == field) {
                self.end_block(above.as_deref_mut(), false);
                self.touches_above = false;
            }
            self.block.push((field, value.trim().to_owned()));
        }
    }

    /// Gives the block to the game above or to the next, whichever it stands closer to.
    fn end_block(&mut self, above: Option<&mut Draft>, touches_below: bool) {
        let block = take(&mut self.block);
        if block.is_empty() {
            return;
        }
        let mut said = Draft::default();
        block.iter().for_each(|(field, value)| said.set_loosely(*field, value));
        let has_names = said.info.dark.is_some() || said.info.light.is_some();
        let game = match above.filter(|above| has_room(above, &said)) {
            None => &mut self.next,
            Some(above) if self.touches_above != touches_below => {
                if self.touches_above {
                    above
                } else {
                    &mut self.next
                }
            }
            Some(above) => match fits(above, said.recorded) {
                fit if fit == Some(true) || self.has_names_below => above,
                None if has_names => return self.strays.extend(names(said)),
                _ => &mut self.next,
            },
        };
        add_labels(game, block.iter().map(|(field, value)| (*field, value.as_str())));
    }

    /// What has been said about the game that starts now.
    pub fn begin(&mut self, above: Option<&mut Draft>, rules: Option<HouseRules>) -> Draft {
        self.end_block(above, true);
        self.touches_above = true;
        std::mem::replace(&mut self.next, Draft::under(rules))
    }

    /// No new game follows: `above` goes on, or the text ends. What it has no room for is stray.
    pub fn settle(&mut self, mut above: Option<&mut Draft>, rules: Option<HouseRules>) {
        self.touches_above = true;
        self.end_block(above.as_deref_mut(), false);
        let mut said = std::mem::replace(&mut self.next, Draft::under(rules));
        let title = said.info.event.take().filter(|title| names_players(title));
        match above.filter(|above| above.info.dark.is_none() && above.info.light.is_none()) {
            Some(above) => {
                (above.info.dark, above.info.light) = (said.info.dark.take(), said.info.light.take());
                title.iter().for_each(|title| add_title(above, title, true));
            }
            None => self.strays.extend(title),
        }
        self.strays.extend(names(said));
    }
}

/// A title that says who played is not lost to a label for the event.
pub fn add_labels<'a>(game: &mut Draft, labels: impl IntoIterator<Item = Label<'a>>) {
    for (field, value) in labels {
        if field == Field::Event && names_players(value) {
            add_title(game, value, true);
            continue;
        }
        let title = game.info.event.take_if(|title| field == Field::Event && names_players(title));
        game.set_loosely(field, value);
        title.iter().for_each(|title| add_title(game, title, true));
    }
}

/// Whether `game` lacks what was `said`. Its event may be only a title, which names outrank.
fn has_room(game: &Draft, said: &Draft) -> bool {
    let (has, says) = (&game.info, &said.info);
    let has_names = says.dark.is_some() || says.light.is_some();
    let names = [(&has.dark, &says.dark), (&has.light, &says.light)];
    let others = [(&has.date, &says.date), (&has.event, &says.event), (&has.result, &says.result)];
    let is_named_above = has.dark.is_some() && has.light.is_some();
    let facts = if has_names { &names[..] } else { &others[..] };
    facts.iter().all(|(has, says)| has.is_none() || says.is_none())
        && (said.start.is_none() && said.rules.is_none() || has_names && !is_named_above)
}

/// Whether the finished board of `game` bears out a count.
fn fits(game: &Draft, recorded: Option<Recorded>) -> Option<bool> {
    let recorded = recorded.filter(|recorded| recorded.margin().is_some())?;
    let end = game.position().filter(|position| position.turn().is_none())?;
    Some(recorded.agrees_with(end.board().count(), 0.0))
}

fn names(said: Draft) -> impl Iterator<Item = String> {
    let named = [said.info.dark, said.info.light].into_iter().flatten();
    said.displaced.into_iter().chain(named.filter(|name| looks_like_a_name(name))).chain(said.unplaced)
}

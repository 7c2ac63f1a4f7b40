//! WTHOR, the binary base of the French federation: a 16-byte header, then 68 bytes a game.

use encoding_rs::WINDOWS_1252;

use crate::{
    core::{draft::Draft, field::Field, step::Step},
    limits::MAX_GAMES,
    problem::Cause,
    reader::{Found, Options, Source},
};
use reversi_rules::{HouseRules, Player, Square};

const HEADER: usize = 16;
const GAME: usize = 68;

struct Header {
    has_date: bool,
    games: u32,
    names: usize,
    year: u16,
    board_size: u8,
    is_solitaire: bool,
}

impl Header {
    fn read(file: &[u8]) -> Option<Self> {
        let bytes: &[u8; HEADER] = file.first_chunk()?;
        Some(Self {
            has_date: matches!(bytes[..4], [19..=21, 0..=99, 0..=12, 0..=31]),
            games: u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]),
            names: u16::from_le_bytes([bytes[8], bytes[9]]).into(),
            year: u16::from_le_bytes([bytes[10], bytes[11]]),
            board_size: bytes[12],
            is_solitaire: bytes[13] == 1,
        })
    }
}

/// The names in a `.JOU` or `.TRN` file, or `None` if it is not one with entries of this width.
fn names(file: &[u8], width: usize) -> Option<Vec<String>> {
    let header = Header::read(file)?;
    let name = |entry: &[u8]| {
        WINDOWS_1252.decode(entry.split(|&byte| byte == 0).next().unwrap_or_default()).0.into_owned()
    };
    let entries = file[HEADER..].chunks_exact(width);
    (header.games == 0 && entries.len() == header.names && entries.remainder().is_empty())
        .then(|| entries.map(name).collect())
}

pub struct Wthor {
    records: Vec<u8>,
    at: usize,
    year: String,
    players: Vec<String>,
    tournaments: Vec<String>,
    /// Reported after the games, which load all the same.
    flaws: Vec<Cause>,
}

impl Wthor {
    pub fn recognises(input: &[u8]) -> bool {
        Header::read(input).is_some_and(|header| {
            let length_fits = u64::from(header.games) * GAME as u64 == (input.len() - HEADER) as u64;
            (header.has_date || length_fits) && matches!(header.board_size, 0 | 8 | 10)
        })
    }

    pub fn new(input: &[u8], options: &Options) -> Result<Self, Cause> {
        let header = Header::read(input).ok_or(Cause::NoGames)?;
        let records = &input[HEADER..];
        let found = records.len().div_ceil(GAME);
        match header {
            Header { board_size: 10, .. } => return Err(Cause::BoardSize { size: 10 }),
            Header { is_solitaire: true, .. } => return Err(Cause::other_game("WTHOR solitaires")),
            Header { games: 0, names: 1.., .. } => return Err(Cause::OnlyNames),
            _ if found > MAX_GAMES => return Err(Cause::TOO_MANY_GAMES),
            _ => {}
        }
        let mut flaws = Vec::new();
        if found != header.games as usize {
            flaws.push(Cause::WrongCount { promised: header.games, found });
        }
        let mut read_names = |file: Option<&[u8]>, width, extension| {
            let names = file.map_or(Some(Vec::new()), |file| names(file, width));
            names.unwrap_or_else(|| {
                flaws.push(Cause::BadNames { extension });
                Vec::new()
            })
        };
        let players = read_names(options.players.as_deref(), 20, "JOU");
        let tournaments = read_names(options.tournaments.as_deref(), 26, "TRN");
        Ok(Self {
            records: records.to_vec(),
            at: 0,
            year: header.year.to_string(),
            players,
            tournaments,
            flaws,
        })
    }

    fn draft(&self, record: &[u8]) -> Draft {
        let mut draft = Draft::under(Some(HouseRules::NEIGHBORHOOD));
        draft.set(Field::Date, &self.year);
        if let Some((facts, moves)) = record.split_first_chunk::<8>() {
            let lists = [
                (Field::Event, &self.tournaments),
                (Field::Name(Player::Dark), &self.players),
                (Field::Name(Player::Light), &self.players),
            ];
            for ((field, names), &index) in lists.into_iter().zip(facts.as_chunks().0) {
                draft
                    .set(field, names.get(usize::from(u16::from_le_bytes(index))).map_or("", String::as_str));
            }
            let (dark, light) = (facts[6], 64_u8.saturating_sub(facts[6]));
            draft.set(Field::Result, &format!("{dark}-{light}"));
            let padding = moves.iter().rev().take_while(|&&byte| byte == 0).count();
            for byte in &moves[..moves.len() - padding] {
                let square = Square::at((byte % 10).wrapping_sub(1), (byte / 10).wrapping_sub(1));
                draft.push(square.map_or_else(|| Step::stray(&byte.to_string()), Step::from));
            }
        }
        if record.len() < GAME {
            draft.push(Cause::BreaksOff);
        }
        draft
    }
}

impl Iterator for Wthor {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let Some(record) = self.records[self.at..].chunks(GAME).next() else {
            return self.flaws.pop().map(Err);
        };
        self.at += record.len();
        Some(Ok(self.draft(record)))
    }
}

impl Source for Wthor {
    fn progress(&self) -> f64 {
        self.at as f64 / self.records.len().max(1) as f64
    }
}

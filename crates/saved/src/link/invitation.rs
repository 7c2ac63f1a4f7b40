//! An invitation is a game's code, a hyphen, and a second code with its room. A release without rooms ignores that.

use super::{
    Fault,
    choices::{Reader, Writer},
    code_in, envelope, fields,
};
use crate::Room;

const VERSION: u8 = 1;

/// What follows the game's code. `None` if the key is not one, or the relay's address is over 255 bytes.
pub fn write(room: &Room) -> Option<String> {
    let is_sound =
        room.key.len() == Room::KEY_LENGTH && room.key.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut writer = Writer::default();
    room.key.bytes().for_each(|letter| writer.pick(letter, envelope::ALPHABET));
    fields::write_name(&mut writer, &room.relay);
    (is_sound && room.relay.len() <= u8::MAX.into())
        .then(|| format!("-{}", envelope::seal(VERSION, &writer.into_digits())))
}

/// The room in a code, or in a whole link or message that holds one. A plain link has none.
pub fn read(text: &str) -> Result<Option<Room>, Fault> {
    let is_of_code = |letter: char| letter.is_ascii_alphanumeric() || letter.is_ascii_whitespace();
    let rest = code_in(text).unwrap_or(text).trim_start_matches(is_of_code).strip_prefix('-');
    let Some(code) = rest.filter(|code| code.trim_start().starts_with(|first: char| first.is_ascii_digit()))
    else {
        return Ok(None);
    };
    let (VERSION, digits) = envelope::open(code)? else { return Err(Fault::Newer) };
    let mut reader = Reader::new(digits);
    let key = (0..Room::KEY_LENGTH).map(|_| char::from(reader.pick(envelope::ALPHABET))).collect();
    let relay = fields::read_name(&mut reader).filter(|_| reader.is_spent()).ok_or(Fault::Altered)?;
    Ok(Some(Room { relay, key }))
}

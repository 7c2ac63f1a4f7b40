//! Where a record with a syntax of its own begins. Any number of them can share one text.

use crate::core::field::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Pgn,
    /// SGF or GGF.
    Tree,
    Json,
    Xml,
}

/// Where the line that `text` starts with ends, or a record begins within it.
pub fn plain_length(text: &str) -> usize {
    let ends = |&(at, byte): &(usize, u8)| match byte {
        b'[' | b'(' | b'<' | b';' => opening(&text[at..], false).is_some(),
        // Othello Quest's socket puts `5:::` before its JSON.
        b'{' => text[..at].ends_with("::") && opening(&text[at..], true).is_some(),
        _ => byte == b'\n',
    };
    text.bytes().enumerate().find(ends).map_or(text.len(), |(at, _)| at)
}

/// The record that `text` starts with. Within a line, brackets are more often prose.
pub fn opening(text: &str, starts_line: bool) -> Option<Mark> {
    let inside = || text[1..].trim_ascii_start();
    match text.as_bytes().first()? {
        b'(' => {
            let node = inside().strip_prefix(';')?.trim_ascii_start();
            let is_property =
                node.starts_with(|c: char| c.is_ascii_uppercase()) && starts_with_property(node);
            (is_property || node.starts_with([';', '('])).then_some(Mark::Tree)
        }
        // PlayStrategy gives bare nodes, with no tree around them.
        b';' => (inside().starts_with("B[") || inside().starts_with("W[")).then_some(Mark::Tree),
        b'[' => match pgn_tag(text) {
            Some((name, _)) => (starts_line || Field::named(name).is_some()).then_some(Mark::Pgn),
            None => (starts_line && inside().starts_with(['{', '[', '"'])).then_some(Mark::Json),
        },
        b'{' if starts_line => {
            let (_, after_key) = inside().strip_prefix('"')?.split_once('"')?;
            after_key.trim_ascii_start().starts_with(':').then_some(Mark::Json)
        }
        b'<' => text.strip_prefix("<game")?.starts_with(['>', ' ', '\t', '\n']).then_some(Mark::Xml),
        _ => None,
    }
}

/// Whether `text` starts with the name of an SGF or GGF property and its opening bracket.
pub fn starts_with_property(text: &str) -> bool {
    let name = text.bytes().take(20).take_while(u8::is_ascii_alphabetic).count();
    name > 0 && text[name..].trim_ascii_start().starts_with('[')
}

/// The name of the PGN tag at the start of `text`, and the text from its opening quote on.
pub fn pgn_tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_ascii_start();
    let length = inside.bytes().take_while(|c| c.is_ascii_alphanumeric() || *c == b'_').count();
    let (name, rest) = inside.split_at(length);
    Some((name, rest.trim_ascii_start())).filter(|(_, value)| length > 0 && value.starts_with(['"', '“']))
}

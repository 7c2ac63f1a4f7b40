//! Bytes to text, in whatever encoding an editor or a spreadsheet saved them.

use super::Cause;

const SIGNATURES: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "ZIP, Excel or Word"),
    (b"\xD0\xCF\x11\xE0", "Microsoft Office"),
    (b"\x1F\x8B", "gzip"),
    (b"BZh9", "bzip2"),
    (b"7z\xBC\xAF", "7-Zip"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
];

/// The text of `input`, with `\n` for every line end.
pub fn text(input: &[u8]) -> Result<String, Cause> {
    if let Some(&(_, name)) = SIGNATURES.iter().find(|(start, _)| input.starts_with(start)) {
        return Err(Cause::OtherFile { name });
    }
    let text = match input {
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if looks_like_utf16(input, 1) => utf16(input, u16::from_le_bytes),
        _ if looks_like_utf16(input, 0) => utf16(input, u16::from_be_bytes),
        _ => eight_bit(input),
    };
    if is_binary(&text) {
        return Err(Cause::NoGames);
    }
    Ok(unwrapped(with_unix_line_ends(text)))
}

/// UTF-8, with any byte that is not read as Windows-1252, the superset of Latin-1.
pub fn eight_bit(input: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    if let Ok(text) = str::from_utf8(input) {
        return text.to_owned();
    }
    let special: Vec<char> = FROM_0X80.chars().collect();
    let western = |&byte: &u8| special.get(usize::from(byte & 0x7F)).copied().unwrap_or(byte.into());
    let mut text = String::with_capacity(input.len());
    for chunk in input.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(western));
    }
    text
}

/// Without a byte-order mark, UTF-16 shows by the high bytes of ASCII and of full-width letters.
fn looks_like_utf16(input: &[u8], high: usize) -> bool {
    let units = input.as_chunks::<2>().0.iter().take(512);
    let count = units.len();
    units.filter(|unit| matches!(unit[high], 0 | 0xFF) && unit[1 - high] != 0).count() * 2 > count
}

fn utf16(input: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = input.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(input: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = input.as_chunks().0.iter().map(|&four| unit(four));
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Any binary file spells a few squares by chance, so it must not reach the transcript reader.
fn is_binary(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let controls = start.iter().filter(|&&byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    controls > 2 + start.len() / 100
}

fn with_unix_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Drops a byte-order mark and the fence that chat programs put around pasted text.
fn unwrapped(mut text: String) -> String {
    if text.starts_with('\u{FEFF}') {
        text.remove(0);
    }
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    match fenced.map(|inside| inside.trim_start_matches(|c: char| c.is_ascii_alphabetic())) {
        Some(inside) if inside.starts_with('\n') => inside.to_owned(),
        _ => text,
    }
}

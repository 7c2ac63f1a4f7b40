//! Bytes to text, in whatever encoding an editor or a spreadsheet saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::problem::Cause;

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
    text_in(input, "")
}

/// [`text`] for a reader of `language`, which tells the encoding where a file has too few letters to.
pub fn text_in(input: &[u8], language: &str) -> Result<String, Cause> {
    if let Some(&(_, name)) = SIGNATURES.iter().find(|(start, _)| input.starts_with(start)) {
        return Err(Cause::OtherFile { name });
    }
    let text = match input {
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes),
        _ => encoding_of(input, language).decode(input).0.into_owned(),
    };
    if is_binary(&text) {
        return Err(Cause::NoGames);
    }
    Ok(unwrapped(with_unix_line_ends(text)))
}

/// A byte-order mark overrules this when the text is decoded.
fn encoding_of(input: &[u8], language: &str) -> &'static Encoding {
    // The detector is slow, so it sees only this much past the ASCII that a file starts with.
    const SAMPLE: usize = 64 * 1024;
    // It leaves out UTF-16, which the first release read by the high bytes of ASCII and full-width letters.
    for (encoding, high) in [(UTF_16LE, 1), (UTF_16BE, 0)] {
        let units = input.as_chunks::<2>().0.iter().take(512);
        if units.len()
            < 2 * units.filter(|unit| matches!(unit[high], 0 | 0xFF) && unit[1 - high] != 0).count()
        {
            return encoding;
        }
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let start = Encoding::ascii_valid_up_to(input);
    detector.feed(&input[start.saturating_sub(SAMPLE)..input.len().min(start + SAMPLE)], false);
    // The detector takes its hint as a domain. With none, it reads full-width moves as Chinese.
    let domain = match language.split('-').next() {
        Some("ja") => b"jp",
        Some("es") => b"es",
        _ => b"eu",
    };
    detector.guess(Some(domain), Utf8Detection::Allow)
}

/// The Encoding Standard leaves UTF-32 out.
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

/// Drops the fence that chat programs put around pasted text.
fn unwrapped(text: String) -> String {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    match fenced.map(|inside| inside.trim_start_matches(|c: char| c.is_ascii_alphabetic())) {
        Some(inside) if inside.starts_with('\n') => inside.to_owned(),
        _ => text,
    }
}

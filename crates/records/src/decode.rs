//! Bytes to text, in whatever encoding an editor or a spreadsheet saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::problem::Cause;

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

/// The text of `input`, with `\n` for every line end. The reader's `language` tells the encoding
/// where a file has too few letters to.
pub fn text_in(input: &[u8], language: &str) -> Result<String, Cause> {
    if let Some(&(_, name)) = SIGNATURES.iter().find(|(start, _)| input.starts_with(start)) {
        return Err(Cause::OtherFile { name });
    }
    let (text, ..) = encoding_of(input, language).decode(input);
    // Any binary file spells a few squares by chance.
    let start = &text.as_bytes()[..text.len().min(4096)];
    if start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count() > 2 + start.len() / 100 {
        return Err(Cause::NotText);
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() })
}

fn encoding_of(input: &[u8], language: &str) -> &'static Encoding {
    // The detector would answer the same, but takes seconds over an archive. A mark overrules any answer.
    if str::from_utf8(input).is_ok() || Encoding::for_bom(input).is_some() {
        return UTF_8;
    }
    // It takes its hint as a country's domain. Morocco's is the Western one under which full-width
    // moves in Shift-JIS are not read as Chinese.
    let domain = if language.split('-').next() == Some("ja") { b"jp" } else { b"ma" };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(input, true);
    detector.guess(Some(domain), Utf8Detection::Deny)
}

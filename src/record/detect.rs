//! Choosing a parser by what the input holds.

use super::{
    Cause, Options, decode, json::Json, pgn::Pgn, reader::Source, spreadsheet::Spreadsheet,
    text::Transcripts, tree::Trees, wthor::Wthor,
};

/// The parser for `input`. Text that has the marks of no format is read as transcripts.
pub fn source(input: &[u8], options: &Options) -> Result<Box<dyn Source>, Cause> {
    if Wthor::recognises(input) {
        return Ok(Box::new(Wthor::new(input, options)?));
    }
    let text = decode::text(input)?;
    if let Some(start) = Json::start(&text) {
        return Ok(Box::new(Json::new(text, start, options.rules)?));
    }
    // A name or a comment in one format can quote the other, so the earlier mark decides.
    let tree = Trees::start(&text);
    if Pgn::recognises(&text[..tree.unwrap_or(text.len())]) {
        return Ok(Box::new(Pgn::new(text)));
    }
    if let Some(start) = tree {
        return Ok(Box::new(Trees::new(text, start)));
    }
    Ok(match Spreadsheet::layout(&text) {
        Some(layout) => Box::new(Spreadsheet::new(text, layout, options.rules)),
        None => Box::new(Transcripts::new(text, options.rules)),
    })
}

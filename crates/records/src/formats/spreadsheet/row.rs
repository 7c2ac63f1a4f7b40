//! One row's cells, without their quotes.

use csv_core::{ReadRecordResult, Reader};

/// Cells past this many are read as one.
const MAX_COLUMNS: usize = 256;

pub struct Row {
    text: String,
    ends: Vec<usize>,
    /// How much of the sheet it took.
    pub length: usize,
}

impl Row {
    /// The row that `sheet` starts with.
    pub fn read(reader: &mut Reader, sheet: &str) -> Self {
        let (mut text, mut ends) = (vec![0; 512], vec![0; MAX_COLUMNS + 1]);
        let (mut length, mut written, mut columns) = (0, 0, 0);
        loop {
            columns = columns.min(MAX_COLUMNS);
            let (result, read, bytes, cells) =
                reader.read_record(&sheet.as_bytes()[length..], &mut text[written..], &mut ends[columns..]);
            (length, written, columns) = (length + read, written + bytes, columns + cells);
            match result {
                ReadRecordResult::OutputFull => text.resize(2 * text.len(), 0),
                ReadRecordResult::InputEmpty | ReadRecordResult::OutputEndsFull => {}
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        text.truncate(written);
        ends.truncate(columns);
        Self { text: String::from_utf8(text).unwrap_or_default(), ends, length }
    }

    pub fn cells(&self) -> Vec<&str> {
        let mut start = 0;
        self.ends.iter().map(|&end| self.text[std::mem::replace(&mut start, end)..end].trim()).collect()
    }
}

//! The limits of a workbook, which a small file can exceed: it is packed, and it can repeat a cell.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::unreadable;
use crate::model::Refusal;

const MOST_UNPACKED: usize = 16 << 20;
const MOST_CELLS: usize = 250_000;

/// How much room a workbook's sheets take, each from its first cell to its last row and column in use.
pub struct Extent<'a> {
    file: &'a str,
    in_earlier_sheets: usize,
    rows: usize,
    columns: usize,
    bytes: usize,
}

impl<'a> Extent<'a> {
    pub fn of(file: &'a str) -> Self {
        Self { file, in_earlier_sheets: 0, rows: 0, columns: 0, bytes: 0 }
    }

    /// Takes in a cell that has so many bytes of text.
    pub fn reach(&mut self, row: usize, column: usize, bytes: usize) -> Result<(), Refusal> {
        self.rows = self.rows.max(row.saturating_add(1));
        self.columns = self.columns.max(column.saturating_add(1));
        self.bytes = self.bytes.saturating_add(bytes);
        if self.rows.saturating_mul(self.columns) > MOST_CELLS - self.in_earlier_sheets {
            let Self { file, rows, columns, .. } = self;
            return Err(Refusal::new(format!(
                "{file} is past the limit of 250,000 cells: one sheet is used as far as row {rows} and column {columns}."
            ))
            .hint("Clear any stray cell far from the list, or copy the list to a workbook of its own."));
        }
        if self.bytes > MOST_UNPACKED { Err(too_large(self.file)) } else { Ok(()) }
    }

    pub fn next_sheet(&mut self) {
        self.in_earlier_sheets += self.rows * self.columns;
        self.rows = 0;
        self.columns = 0;
    }
}

pub fn check_unpacked(file: &str, bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable(file))?;
    let mut room = MOST_UNPACKED as u64;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(|_| unreadable(file))?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| unreadable(file))?;
        room = room.checked_sub(size).ok_or_else(|| too_large(file))?;
    }
    Ok(())
}

/// The library lays out every sheet of an `.ods` file in full as it opens it, so they are measured by their tags first.
pub fn check_ods(file: &str, bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable(file))?;
    let content = archive.by_name("content.xml").map_err(|_| unreadable(file))?;
    let content = io::read_to_string(content).map_err(|_| unreadable(file))?;
    let mut extent = Extent::of(file);
    let mut rows = 0..0usize;
    let mut columns = 0..0usize;
    let mut is_filled = false;
    for tag in content.split('<') {
        match tag.split([' ', '\t', '\r', '\n', '/', '>']).next().unwrap_or_default() {
            "table:table" => {
                extent.next_sheet();
                rows = 0..0;
            }
            "table:table-row" => {
                rows = rows.end..rows.end.saturating_add(repeats(tag, "table:number-rows-repeated"));
                columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = columns.end..columns.end.saturating_add(repeats(tag, "table:number-columns-repeated"));
                is_filled = tag.contains("value") || tag.contains("table:formula");
            }
            _ => {}
        }
        if is_filled && !rows.is_empty() && !columns.is_empty() {
            let copies = rows.len().saturating_mul(columns.len());
            extent.reach(rows.end - 1, columns.end - 1, tag.len().saturating_mul(copies))?;
        }
    }
    Ok(())
}

fn repeats(tag: &str, attribute: &str) -> usize {
    let value = tag.split_once(attribute).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    value.and_then(|value| value.parse().ok()).unwrap_or(1)
}

fn too_large(file: &str) -> Refusal {
    Refusal::new(format!("{file} is larger than the limit of {} MB once it is unpacked.", MOST_UNPACKED >> 20))
        .hint("Copy the list to a workbook of its own.")
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn all_sheets_together_may_have_250_000_cells() {
        let mut extent = Extent::of("a.xlsx");
        assert!(extent.reach(498, 499, 1).is_ok());
        extent.next_sheet();
        assert!(extent.reach(0, 499, 1).is_ok() && extent.reach(0, 500, 1).is_err());
    }

    #[test]
    fn a_workbook_may_unpack_to_16_mb() {
        let is_taken = |bytes: usize| {
            let mut packed = zip::ZipWriter::new(Cursor::new(Vec::new()));
            let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
            packed.start_file("content.xml", stored).unwrap();
            packed.write_all(&vec![b' '; bytes]).unwrap();
            check_unpacked("a.ods", &packed.finish().unwrap().into_inner()).is_ok()
        };
        assert_eq!([16 << 20, (16 << 20) + 1].map(is_taken), [true, false]);
    }
}

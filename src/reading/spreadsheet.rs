//! CSV as spreadsheets save it: any separator, a title above the headings, empty rows and spare columns.

use crate::model::{Refusal, name, words};

/// A column by the headings that it may have. The first is the one that messages use.
pub type Column = &'static [&'static str];

pub struct Row<const N: usize> {
    pub line: u64,
    /// In the order in which the columns were asked for; empty where the file has no such column.
    pub cells: [String; N],
}

/// The rows under the first line that heads the first of `columns` and at least one other.
pub fn read_spreadsheet<const N: usize>(text: &str, columns: [Column; N]) -> Result<Vec<Row<N>>, Refusal> {
    let tables = [b',', b';', b'\t', b'|'].into_iter().filter_map(|separator| table(text, separator, columns));
    tables.min_by_key(|(line, _)| *line).map(|(_, rows)| rows).unwrap_or_else(|| {
        let others = words::list(columns[1..].iter().map(|column| column[0]));
        Err(Refusal::new("It has no row of headings.")
            .hint(format!("Head the columns “{}” and any of {others}.", columns[0][0])))
    })
}

type Rows<const N: usize> = Result<Vec<Row<N>>, Refusal>;

fn table<const N: usize>(text: &str, separator: u8, columns: [Column; N]) -> Option<(u64, Rows<N>)> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut records = reader.into_records().map_while(Result::ok);
    let line = |record: &csv::StringRecord| record.position().map_or(0, |position| line_at(text, position));
    let (header, places) = records.by_ref().find_map(|record| {
        let places = columns.map(|column| headed(&record, column));
        (!places[0].is_empty() && places[1..].iter().any(|found| !found.is_empty())).then_some((record, places))
    })?;
    if let Some(twins) = places.iter().find(|found| found.len() > 1) {
        let headings = words::list(twins.iter().map(|&at| words::quoted(&header[at])));
        return Some((
            line(&header),
            Err(Refusal::new(format!("The columns {headings} mean the same.")).hint("Rename one.")),
        ));
    }
    let rows = records.filter(|record| *record != header && !is_remark(record)).map(|record| {
        if record.iter().skip(header.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(Refusal::new(format!("Line {} has more cells than there are headings.", line(&record)))
                .hint(format!("Put a cell that holds “{}” in \"quotes\".", char::from(separator))));
        }
        let cell = |found: &Vec<usize>| tidied(found.first().and_then(|&at| record.get(at)).unwrap_or_default());
        Ok(Row { line: line(&record), cells: places.each_ref().map(cell) })
    });
    Some((line(&header), rows.collect()))
}

/// A record's position is where the last one ended, which may be before some line ends.
fn line_at(text: &str, position: &csv::Position) -> u64 {
    let gap = text.as_bytes().iter().skip(position.byte() as usize).take_while(|byte| b"\r\n".contains(byte));
    position.line() + gap.filter(|&&byte| byte == b'\n').count() as u64
}

/// On one line, with single plain spaces.
fn tidied(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn headed(record: &csv::StringRecord, column: Column) -> Vec<usize> {
    let heading =
        |cell: &str| name::fold(cell.split('(').next().unwrap_or_default().trim_matches([':', '*', '.', '"', ' ']));
    (0..record.len()).filter(|&at| column.contains(&heading(&record[at]).as_str())).collect()
}

/// An empty row, a comment or a total.
fn is_remark(record: &csv::StringRecord) -> bool {
    let first = record.iter().map(str::trim).find(|cell| !cell.is_empty());
    first.is_none_or(|cell| {
        cell.starts_with("# ") || ["total", "totals", "sum"].contains(&name::fold(cell.trim_end_matches(':')).as_str())
    })
}

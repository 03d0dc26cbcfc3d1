//! Boards drawn in text, with one mark for a peg and another for an empty hole.

use crate::rules::{Board, Hole, Position};

/// Marks that mean a peg wherever people use them, unless both of a picture's marks are here.
const PEG_MARKS: [&str; 6] = ["●", "⚫", "⬤", "🔴", "🔵", "■"];

pub(super) struct Picture {
    pub board: &'static Board,
    /// How many characters stand before it.
    pub start: usize,
    /// Each mark and the holes that bear it. A blank is the empty string.
    marks: Vec<(String, Position)>,
}

impl Picture {
    /// Each mark that could be the peg, and the position that it makes.
    pub fn positions(&self) -> impl Iterator<Item = (&str, Position)> {
        self.marks.iter().filter(|it| !it.0.is_empty()).map(|(mark, pegs)| (mark.as_str(), *pegs))
    }

    /// Whether custom says that this mark is the peg.
    pub fn is_peg_mark(&self, mark: &str) -> bool {
        PEG_MARKS.contains(&mark) || (mark == "1" && self.marks.iter().any(|it| it.0 == "0"))
    }
}

/// Draws a position, with a line break before each row.
pub(super) fn draw(board: &Board, pegs: Position) -> String {
    let mut text = String::new();
    for row in rows(board) {
        text += "\n";
        text.extend((0..indent(board, row[0], 2)).map(|_| ' '));
        for &hole in &row {
            text += if pegs.has(hole) { "● " } else { "○ " };
        }
        text.pop();
    }
    text
}

/// The first picture in a text, and the text with spaces in place of every picture.
/// Where two boards fit, the taller is taken, as a triangle holds the smaller ones, or else `likely`.
pub(super) fn take_out(text: &str, likely: &'static Board) -> (Option<Picture>, String) {
    let mut lines: Vec<String> =
        text.split_inclusive(['\n', '\r', '\u{2028}']).map(String::from).collect();
    let mut boards: Vec<(&Board, Vec<_>)> = Vec::new();
    for board in [likely].into_iter().chain(Board::all()) {
        let rows = rows(board);
        // A line or two of jumps could pass for a lower board.
        if rows.len() >= 3 {
            boards.insert(boards.partition_point(|it| it.1.len() >= rows.len()), (board, rows));
        }
    }
    let mut first: Option<Picture> = None;
    for by_letter in [false, true] {
        // Some programs leave a blank line between rows, or rule one.
        let drawn = lines.iter().enumerate().map(|(place, line)| (place, cells(line, by_letter)));
        let (places, drawn): (Vec<_>, Vec<_>) = drawn.filter(|it| !it.1.is_empty()).unzip();
        let (mut top, mut taken) = (0, Vec::new());
        while top < drawn.len() {
            let found = boards.iter().find_map(|(board, rows)| {
                let window = drawn.get(top..top + rows.len())?;
                Some((*board, rows.len(), read(board, rows, window)?))
            });
            let Some((board, height, marks)) = found else {
                top += 1;
                continue;
            };
            if taken.is_empty() {
                let start = lines[..places[top]].iter().map(|it| it.chars().count()).sum();
                if first.as_ref().is_none_or(|it| start < it.start) {
                    first = Some(Picture { board, start, marks });
                }
            }
            for row in top.saturating_sub(1)..drawn.len().min(top + height + 1) {
                let is_ruler = drawn[row].len() > 4 && are_labels(drawn[row].iter());
                if is_ruler || (top..top + height).contains(&row) {
                    taken.push(places[row]);
                }
            }
            top += height;
        }
        for place in taken {
            let blank = |it: char| if it.is_whitespace() { it } else { ' ' };
            lines[place] = lines[place].chars().map(blank).collect();
        }
    }
    (first, lines.concat())
}

/// A mark, and the column where it stands.
type Cell<'a> = (&'a str, usize);

/// The marks of a line: its words, or else its letters. Frames and commas count as spaces.
fn cells(line: &str, by_letter: bool) -> Vec<Cell<'_>> {
    let is_space = |it: char| {
        it.is_whitespace()
            || ",;|[](){}\"'`/\\\u{200b}\u{fe0f}\u{feff}".contains(it)
            || ('─'..='╿').contains(&it)
    };
    let mut cells: Vec<Cell> = Vec::new();
    let mut word = None;
    for (column, (at, letter)) in line.char_indices().enumerate() {
        let end = at + letter.len_utf8();
        match (word, cells.last_mut()) {
            _ if is_space(letter) => word = None,
            (Some(start), Some(cell)) if !by_letter => cell.0 = &line[start..end],
            _ => {
                cells.push((&line[at..end], column));
                word = Some(at);
            }
        }
    }
    // A rule between rows.
    if line.contains("+--") {
        cells.clear();
    }
    cells
}

/// The marks of a board's holes, if these lines draw it with no more than two.
fn read(board: &Board, rows: &[Vec<Hole>], lines: &[Vec<Cell>]) -> Option<Vec<(String, Position)>> {
    const WIDEST: usize = 24;
    if lines.iter().any(|it| it.len() > WIDEST) {
        return None;
    }
    let mut lines: Vec<&[Cell]> = lines.iter().map(Vec::as_slice).collect();
    if are_labels(lines.iter().filter_map(|it| it.first())) {
        lines.iter_mut().for_each(|it| *it = &it[1..]);
    }
    if lines.iter().all(|it| !it.is_empty()) && are_labels(lines.iter().filter_map(|it| it.last()))
    {
        lines.iter_mut().for_each(|it| *it = &it[..it.len() - 1]);
    }
    let corner = lines[0].first()?.0;
    let found = by_count(rows, &lines, "")
        .or_else(|| by_count(rows, &lines, corner))
        .or_else(|| by_grid(board, rows, &lines))
        .or_else(|| by_column(board, rows, &lines))?;

    let mut marks: Vec<(String, Position)> = Vec::new();
    for (hole, mark) in board.holes().zip(found) {
        match marks.iter_mut().find(|it| it.0 == mark) {
            Some((_, holes)) => *holes = holes.with(hole),
            None => marks.push((mark.into(), Position(hole.bit()))),
        }
    }
    (marks.len() == 2).then_some(marks)
}

/// Each line has one mark for each hole of its row, beside any `filler`.
fn by_count<'a>(rows: &[Vec<Hole>], lines: &[&[Cell<'a>]], filler: &str) -> Option<Vec<&'a str>> {
    let (mut marks, mut holes) = (Vec::new(), 0);
    for (row, line) in rows.iter().zip(lines) {
        marks.extend(line.iter().map(|it| it.0).filter(|&it| it != filler));
        holes += row.len();
        if marks.len() != holes {
            return None;
        }
    }
    Some(marks)
}

/// The lines fill a square, whose corners may look like empty holes.
fn by_grid<'a>(board: &Board, rows: &[Vec<Hole>], lines: &[&[Cell<'a>]]) -> Option<Vec<&'a str>> {
    let (mut marks, mut filler) = (Vec::new(), None);
    for (row, line) in rows.iter().zip(lines) {
        if line.len() != rows.len() {
            return None;
        }
        for (column, &(mark, _)) in (0..).zip(*line) {
            if row.iter().any(|&hole| board.cell(hole).column == column) {
                marks.push(mark);
            } else if *filler.get_or_insert(mark) != mark {
                return None;
            }
        }
    }
    Some(marks)
}

/// Empty holes are left blank, so only the columns tell which they are.
fn by_column<'a>(board: &Board, rows: &[Vec<Hole>], lines: &[&[Cell<'a>]]) -> Option<Vec<&'a str>> {
    let all = || lines.iter().copied().flatten();
    let (left, pegs) = (all().map(|it| it.1).min()?, all().count());
    // A few marks would fit anywhere on any board.
    let is_sparse = pegs * 4 < board.holes().count() * 3;
    if is_sparse || rows.iter().zip(lines).any(|(row, line)| line.len() > row.len()) {
        return None;
    }
    (1..=4).find_map(|pitch| {
        let mut marks = Vec::new();
        for (row, line) in rows.iter().zip(lines) {
            let at = |hole| line.iter().find(|it| it.1 == left + indent(board, hole, pitch));
            marks.extend(row.iter().map(|&hole| at(hole).map_or("", |it| it.0)));
        }
        (marks.iter().filter(|it| !it.is_empty()).count() == pegs).then_some(marks)
    })
}

/// Whether the marks count up or down, as the names of rows and columns do.
fn are_labels<'a>(cells: impl Iterator<Item = &'a Cell<'a>> + Clone) -> bool {
    let codes = cells.map(|it| it.0.chars().next().map_or(0, u32::from));
    let steps = codes.clone().zip(codes.skip(1));
    steps.clone().all(|(one, next)| one + 1 == next)
        || steps.clone().all(|(one, next)| one == next + 1)
}

fn rows(board: &Board) -> Vec<Vec<Hole>> {
    let holes: Vec<Hole> = board.holes().collect();
    let same_row = |one: &Hole, other: &Hole| board.cell(*one).row == board.cell(*other).row;
    holes.chunk_by(same_row).map(<[Hole]>::to_vec).collect()
}

/// How many characters stand left of a hole, where neighbours are `pitch` apart.
fn indent(board: &Board, hole: Hole, pitch: usize) -> usize {
    let x = |hole| board.lattice().point(board.cell(hole)).0;
    let left = board.holes().map(x).min().unwrap_or(0);
    x(hole).abs_diff(left) as usize * pitch / 1000
}

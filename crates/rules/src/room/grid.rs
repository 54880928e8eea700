//! The picture in a room file: six rows of edges, with five rows of squares between them.
//!
//! ```text
//! +---+   +###+
//! | .   O # @
//! +   +---+   +
//! ```

use super::{
    drawing::{Cell, Cells, SIZE},
    legend::{self, Lie},
};
use crate::{
    catalog::{Edge, Terrain},
    file::FileError,
    geometry::Direction::{self, East, North, South, West},
};

/// The characters from one corner to the next.
const PITCH: usize = 4;
/// The characters in a full row.
const WIDTH: usize = SIZE * PITCH + 1;
/// The rows in a picture.
const HEIGHT: usize = SIZE * 2 + 1;

/// Whether `line` could be the top row of a picture.
pub(crate) fn starts(line: &str) -> bool {
    line.trim_start().starts_with('+')
}

/// Reads one picture from `lines`, which come with their numbers, and leaves what follows it.
/// The top row sets the indentation, and blank lines are skipped.
pub(crate) fn read<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Cells, FileError> {
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
    let mut cells = [[Cell::open(Terrain::Floor); SIZE]; SIZE];
    let (mut indent, mut last) = (None, 1);
    for index in 0..HEIGHT {
        let Some((number, line)) = lines.next() else {
            let cause = format!("the drawing ends after {index} of its {HEIGHT} rows");
            return Err(FileError::new(last, cause));
        };
        last = number;
        let indent = *indent.get_or_insert(&line[..line.len() - line.trim_start().len()]);
        let read = if index % 2 == 0 { Row::read_edges } else { Row::read_squares };
        Row::new(line, indent).and_then(|row| read(&row, index / 2, &mut cells)).map_err(
            |cause| {
                let hint = "; comments go above or below the drawing";
                FileError::new(number, cause + if is_comment(line) { hint } else { "" })
            },
        )?;
    }
    Ok(cells)
}

/// The picture of `cells`, with a line end after each row.
pub(crate) fn write(cells: &Cells) -> String {
    let mut picture = edge_row(&cells[0], North);
    for row in cells {
        picture += &square_row(row);
        picture += &edge_row(row, South);
    }
    picture
}

fn edge_row(row: &[Cell; SIZE], side: Direction) -> String {
    format!("+{}+\n", row.map(|cell| legend::sign(cell.edge(side), Lie::Across)).join("+"))
}

fn square_row(row: &[Cell; SIZE]) -> String {
    let sign = |cell: Cell, side| legend::sign(cell.edge(side), Lie::Upright);
    let square =
        |cell: Cell| format!("{:^3}{}", legend::code(cell).unwrap_or("?"), sign(cell, East));
    format!("{}{}\n", sign(row[0], West), row.map(square).concat().trim_end())
}

/// A row of squares may start with `#` too, but it holds no words.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
        && line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3)
}

/// One row of a picture, without its indentation and padded to the full width.
struct Row {
    indent: usize,
    chars: Vec<char>,
}

impl Row {
    fn new(line: &str, indent: &str) -> Result<Self, String> {
        let text = line.trim_end().strip_prefix(indent);
        let text = text.ok_or("this row is not indented like the drawing's top row")?;
        if text.contains('\t') {
            return Err("a tab hides where this row's columns are; use spaces".into());
        }
        // Text copied from a web page has no-break spaces.
        let plain = |c: char| if c.is_whitespace() { ' ' } else { c };
        let mut chars: Vec<_> = text.chars().map(plain).collect();
        if chars.len() > WIDTH {
            return Err(format!("a row has {WIDTH} columns, and this one has {}", chars.len()));
        }
        chars.resize(WIDTH, ' ');
        Ok(Self { indent: indent.chars().count(), chars })
    }

    /// Reads the edges north of the squares in row `y`.
    fn read_edges(&self, y: usize, cells: &mut Cells) -> Result<(), String> {
        for x in 0..=SIZE {
            self.read(x * PITCH, 1, |text| match text {
                "+" => Ok(()),
                _ => Err(format!("expected a corner (+), found {text:?}")),
            })?;
        }
        for x in 0..SIZE {
            let edge = self.read(x * PITCH + 1, 3, |text| legend::edge(text, Lie::Across))?;
            let (above, below) = cells.split_at_mut(y);
            put(edge, above.last_mut().map(|row| &mut row[x]), South);
            put(edge, below.first_mut().map(|row| &mut row[x]), North);
        }
        Ok(())
    }

    /// Reads the squares in row `y`, and the edges beside them.
    fn read_squares(&self, y: usize, cells: &mut Cells) -> Result<(), String> {
        for x in 0..=SIZE {
            let edge = self.read(x * PITCH, 1, |text| legend::edge(text, Lie::Upright))?;
            let (left, right) = cells[y].split_at_mut(x);
            put(edge, left.last_mut(), East);
            put(edge, right.first_mut(), West);
            if let Some(cell) = right.first_mut() {
                *cell = Cell { edges: cell.edges, ..self.read(x * PITCH + 1, 3, legend::square)? };
            }
        }
        Ok(())
    }

    fn read<T>(
        &self,
        from: usize,
        width: usize,
        meaning: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        meaning(&String::from_iter(&self.chars[from..from + width]))
            .map_err(|cause| format!("{cause} in column {}", self.indent + from + 1))
    }
}

/// An edge on the rim has a cell on one side only.
fn put(edge: Option<Edge>, cell: Option<&mut Cell>, side: Direction) {
    if let Some(cell) = cell {
        cell.edges[side as usize] = edge;
    }
}

//! Writes a tour in a layout composed at random.

use fastrand::Rng;
use knights::board::{Size, Square};

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn lines_of(cells: &[String], width: usize, separator: &str) -> Vec<String> {
    cells.chunks(width).map(|row| row.join(separator)).collect()
}

/// The lines of a grid whose cells are numbers or marks.
pub fn grid(rng: &mut Rng, rows: &[Vec<String>]) -> Vec<String> {
    let longest = rows.iter().flatten().map(String::len).max().unwrap();
    let (alignment, width) = (rng.u8(..3), longest + rng.usize(..2));
    let pad = |cell: &String| match alignment {
        0 => cell.clone(),
        1 => format!("{cell:>width$}"),
        _ => format!("{cell:<width$}"),
    };
    let mut rows = rows.to_vec();
    let is_array = rng.u8(..4) == 0;
    if !is_array && rng.bool() {
        label(rng, &mut rows);
    }
    let separator = pick(rng, &[" ", " ", "  ", ",", ", ", "\t", ";", " | ", "│", " & ", "\u{a0}"]);
    let separator = if is_array { pick(rng, &[" ", ",", ", "]) } else { separator };
    let line = |row: &Vec<String>| row.iter().map(pad).collect::<Vec<_>>().join(separator);
    let lines: Vec<String> = rows.iter().map(line).collect();
    if is_array { array(rng, &lines) } else { frame(rng, lines) }
}

fn label(rng: &mut Rng, rows: &mut Vec<Vec<String>>) {
    let names = |rng: &mut Rng, count: usize| -> Vec<String> {
        let style = rng.u8(..4);
        let name = |at: usize| match style {
            0 => at.to_string(),
            1 => (at + 1).to_string(),
            2 => (count - at).to_string(),
            _ => char::from(b'a' + at as u8).to_string(),
        };
        (0..count).map(name).collect()
    };
    let (mut across, down) = (names(rng, rows[0].len()), names(rng, rows.len()));
    let [left, right, top, bottom] = [(); 4].map(|()| rng.bool());
    for (row, name) in rows.iter_mut().zip(down) {
        row.splice(..0, left.then(|| name.clone()));
        row.extend(right.then_some(name));
    }
    across.splice(..0, left.then(String::new));
    rows.splice(..0, top.then(|| across.clone()));
    rows.extend(bottom.then_some(across));
}

fn array(rng: &mut Rng, lines: &[String]) -> Vec<String> {
    let (open, close) = rng.choice([("[", "]"), ("{", "}"), ("(", ")")]).unwrap();
    let rows: Vec<String> = lines.iter().map(|line| format!("{open}{line}{close}")).collect();
    let between = pick(rng, &[",", ", ", " ", ",\n ", "\n "]);
    let name = pick(rng, &["", "board = ", "\"grid\": "]);
    format!("{name}{open}{}{close}", rows.join(between)).lines().map(str::to_owned).collect()
}

fn frame(rng: &mut Rng, lines: Vec<String>) -> Vec<String> {
    let rule = pick(rng, &["-", "=", "─", "+--"]).repeat(12);
    match rng.u8(..6) {
        0 => [vec![rule.clone()], lines, vec![rule]].concat(),
        1 => lines.iter().flat_map(|line| [format!("| {line} |"), rule.clone()]).collect(),
        2 => lines.into_iter().flat_map(|line| [line, String::new()]).collect(),
        _ => lines,
    }
}

/// The lines of a list of squares or of pairs.
pub fn list(rng: &mut Rng, size: Size, squares: &[Square]) -> Vec<String> {
    let (style, origin) = (rng.u8(..8), rng.u16(..2));
    let spell = |square: &Square| {
        let (row, column) = (size.height() - 1 - square.rank() + origin, square.file() + origin);
        match style {
            0 | 1 => square.to_string(),
            2 => format!("N{square}"),
            3 => format!("({row}, {column})"),
            4 => format!("[{row},{column}]"),
            5 => format!("{row},{column}"),
            6 => format!("{row}/{column}"),
            _ => format!("row {row}, column {column}"),
        }
    };
    let steps: Vec<String> = squares.iter().map(spell).collect();
    let numbered = || (1..).zip(&steps);
    match rng.u8(..8) {
        0 => numbered().map(|(number, step)| format!("{number}. {step}")).collect(),
        1 => numbered().map(|(number, step)| format!("Move {number}: go to {step}")).collect(),
        2 => steps.windows(2).map(|two| format!("from {} to {}", two[0], two[1])).collect(),
        _ if style == 7 => steps,
        _ => {
            let width = rng.choice([1, 5, 8, 13, 1000]).unwrap();
            lines_of(&steps, width, pick(rng, &[" ", " -> ", ", ", " → ", "; "]))
        }
    }
}

/// The tours as one file, perhaps with prose between them and a prefix on every line.
pub fn file(rng: &mut Rng, tours: &[Vec<String>]) -> String {
    let titles = [
        "",
        "Solution 2",
        "Knight's tour on 8 x 8:",
        "$ ./solve 8\nSearching...",
        "Found after 1204 tries",
    ];
    let endings = ["", "\n", "64 squares in 0.012 s", "\nElapsed: 12 ms", "Done."];
    let prefix = match rng.u8(..3) {
        0 => pick(
            rng,
            &[
                "// ",
                "# ",
                "> ",
                "    ",
                "% ",
                "INFO: ",
                "[12:00:07] ",
                "2024-05-01 09:30:00 DEBUG ",
            ],
        ),
        _ => "",
    };
    let line_end = pick(rng, &["\n", "\n", "\r\n", "\r"]);
    let mut text = String::new();
    for tour in tours {
        let whole = [pick(rng, &titles), &tour.join("\n"), pick(rng, &endings)].join("\n");
        text.extend(whole.split('\n').flat_map(|line| [prefix, line, line_end]));
    }
    text
}

//! The real app and its real effects, with time in the test's hands.
#![allow(clippy::unwrap_used)]

use std::fmt::Write;
use std::time::{Duration, Instant};

use knights::app::geometry::{Dot, Screen};
use knights::app::model::file::Source;
use knights::app::model::problem::Problem;
use knights::app::{Action, App, Direction, Key, StartupOptions};
use knights::board::{Size, Square};
use knights::formats::ReadOptions;
use knights::runtime::{Access, Engine, Request};
use knights::ui::{self, Theme};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size as Window};
use ratatui::style::{Color, Modifier};

pub const RED: Color = Color::Indexed(160);
/// Red as text or a line. The tests take it for [`RED`].
const LIGHT_RED: Color = Color::Indexed(203);
pub const GOLD: Color = Color::Indexed(221);
pub const BLUE: Color = Color::Indexed(74);

pub fn has_colour(cell: &Cell, colour: Color) -> bool {
    let ink = if cell.fg == LIGHT_RED { RED } else { cell.fg };
    cell.bg == colour || (ink == colour && cell.symbol() != " ")
}

pub struct Tester {
    pub engine: Engine,
    pub theme: Theme,
    clock: Instant,
}

pub fn opening() -> StartupOptions {
    let problem = Problem::corner_to_corner(Size::CHESSBOARD);
    StartupOptions::of(problem)
}

pub fn sample(name: &str) -> String {
    format!("{}/tests/tour-files/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Arrows are ←↑↓→, Enter is a newline, Backspace is ⌫, Esc is ␛, the page keys are ⇟⇞, and
/// Insert and Delete are ⎀⌦.
pub fn key(typed: char) -> Key {
    match typed {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '␛' => Key::Esc,
        '⌫' => Key::Backspace,
        '⎀' => Key::Insert,
        '⌦' => Key::Delete,
        '⇟' => Key::PageDown,
        '⇞' => Key::PageUp,
        '←' => Key::Arrow(Direction::Left),
        '↑' => Key::Arrow(Direction::Up),
        '↓' => Key::Arrow(Direction::Down),
        '→' => Key::Arrow(Direction::Right),
        _ => Key::Char(typed),
    }
}

impl Tester {
    pub fn with(opening: StartupOptions, access: Access) -> Self {
        let screen = Screen::new(Window::new(80, 24), Theme::FULL.draw_mode());
        let mut engine =
            Engine::new(App::new(opening, screen), access, ReadOptions::default(), || {});
        engine.settle();
        Self { engine, theme: Theme::FULL, clock: Instant::now() }
    }

    pub fn new() -> Self {
        Self::with(opening(), Access::Full)
    }

    pub fn watching(path: &str) -> Self {
        Self::with(
            StartupOptions { tours: Some(Source::File(path.into())), ..opening() },
            Access::Full,
        )
    }

    pub fn app(&self) -> &App {
        &self.engine.app
    }

    pub fn send(&mut self, action: Action) -> &mut Self {
        self.engine.send(action);
        self.engine.settle();
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for typed in keys.chars() {
            self.send(Action::Key(key(typed)));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Action::Paste(text.to_owned()))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Action::Resize(Window::new(width, height)))
    }

    pub fn dress(&mut self, theme: Theme) -> &mut Self {
        self.theme = theme;
        self.send(Action::DrawMode(theme.draw_mode()))
    }

    /// Lets time pass, in frames of 20 ms.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / 20 {
            self.send(Action::Elapsed(Duration::from_millis(20)));
        }
        self
    }

    /// Lets the watched file be looked at until a change would have been seen.
    pub fn poll_file(&mut self) -> &mut Self {
        for _ in 0..3 {
            self.clock = self.clock.max(Instant::now()) + Duration::from_secs(1);
            self.engine.catch_up(self.clock);
            self.engine.settle();
        }
        self
    }

    pub fn has_quit(&self) -> bool {
        self.engine.requests.contains(&Request::Quit)
    }

    pub fn buffer(&self) -> Buffer {
        ui::draw(self.app(), self.theme)
    }

    pub fn text(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// The text, then a letter for the style of each cell, then what the letters stand for.
    pub fn snapshot(&self) -> String {
        let (buffer, mut styles) =
            (self.buffer(), vec![(Color::Reset, Color::Reset, Modifier::empty())]);
        let letter = |index: usize| {
            std::iter::once('.')
                .chain('a'..='z')
                .chain('A'..='Z')
                .chain('α'..='ω')
                .nth(index)
                .unwrap()
        };
        let mut text = self.text() + "\n";
        for row in buffer.content.chunks(buffer.area.width.into()) {
            for cell in row {
                let style = (cell.fg, cell.bg, cell.modifier);
                styles.extend(Some(style).filter(|style| !styles.contains(style)));
                text.push(letter(styles.iter().position(|known| *known == style).unwrap()));
            }
            text.push('\n');
        }
        for (index, (fg, bg, modifier)) in styles.iter().enumerate() {
            write!(text, "\n{} {fg} on {bg}, {modifier:?}", letter(index)).unwrap();
        }
        text
    }

    /// Everything but the board, as one line, so that wrapping does not matter.
    pub fn words(&self) -> String {
        let (buffer, layout) = (self.buffer(), self.app().viewport().layout);
        let stage = self.app().screen.main_area();
        let covers_board = self.app().notice.is_some() || self.app().dialog.is_some();
        let is_text =
            |at: &Position| at.y < stage.y || at.y >= stage.bottom() || layout.panel.contains(*at);
        let mut text: String =
            buffer.area.positions().filter(is_text).fold(String::new(), |mut text, at| {
                text.extend(
                    (at.x
                        == if (stage.y..stage.bottom()).contains(&at.y) {
                            layout.panel.x
                        } else {
                            0
                        })
                    .then_some(' '),
                );
                text + buffer[at].symbol()
            });
        text.extend(covers_board.then(|| self.text()));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.words().contains(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.words().contains(words), "{words:?} in\n{}", self.text());
        self
    }

    pub fn middle_of(&self, name: &str) -> Position {
        let Dot { x, y } = self.app().viewport().patch(square(name)).centre();
        Position::new(x as u16 / 2, y as u16 / 2)
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.send(Action::Click(self.middle_of(name)))
    }

    /// Whether the middle of a square has this colour.
    pub fn is(&self, name: &str, colour: Color) -> bool {
        has_colour(&self.buffer()[self.middle_of(name)], colour)
    }

    /// The text across the middle of a square.
    pub fn label(&self, name: &str) -> String {
        let (buffer, y) = (self.buffer(), self.middle_of(name).y);
        let columns = self.app().viewport().patch(square(name)).columns().step_by(2);
        let text: String = columns.map(|x| buffer[(x as u16 / 2, y)].symbol().to_owned()).collect();
        text.chars().filter(|c| !matches!(c, ' ' | '─'..='▟' | '[' | ']' | '⠁'..='⣿')).collect()
    }

    pub fn cells_on_board(&self, colour: Color) -> usize {
        let buffer = self.buffer();
        let cells = self.app().viewport().layout.board.positions().map(|at| &buffer[at]);
        cells.filter(|cell| has_colour(cell, colour)).count()
    }
}

//! What a frame costs on 4096x4096, against the same scene on 64x64, at every zoom; and
//! what it costs in pixels.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Context;
use knights::app::geometry::{DrawMode, Screen};
use knights::app::model::document::{Analysis, Document};
use knights::app::model::problem::Problem;
use knights::app::views::tour::TourView;
use knights::app::{Action, App, Key, StartupOptions};
use knights::board::{Size, Square};
use knights::formats::ReadOptions;
use knights::runtime::{Access, Blocks, Engine, Protocol};
use knights::tour::Tour;
use knights::ui::{self, Theme};
use ratatui::layout::Size as Window;

const ROUNDS: usize = 60;

struct Scene {
    name: &'static str,
    /// Pressed after the scenes before, on the same app.
    keys: &'static str,
    /// How many stretches of the tour to reverse first, each of which makes bad jumps.
    reversals: usize,
}

const SCENES: [Scene; 6] = [
    Scene { name: "A path", keys: "", reversals: 0 },
    Scene { name: "Ways overlay", keys: "vv", reversals: 0 },
    Scene { name: "A tour's whole line", keys: "/a1\ntv", reversals: 0 },
    Scene { name: "A tour's numbers", keys: "v", reversals: 0 },
    Scene { name: "One fault", keys: "n", reversals: 1 },
    Scene { name: "A fault in every 200 steps", keys: "n", reversals: usize::MAX },
];

fn press(engine: &mut Engine, keys: &str) {
    for typed in keys.chars() {
        engine.send(Action::Key(if typed == '\n' { Key::Enter } else { Key::Char(typed) }));
        engine.settle();
    }
}

fn start(side: usize) -> anyhow::Result<Engine> {
    let problem = Problem::corner_to_corner(Size::new(side, side)?);
    let opening = StartupOptions::of(problem);
    let screen = Screen::new(Window::new(160, 50), Theme::FULL.draw_mode());
    let mut engine =
        Engine::new(App::new(opening, screen), Access::Full, ReadOptions::default(), || {});
    engine.settle();
    Ok(engine)
}

fn stage(engine: &mut Engine, scene: &Scene) {
    if let Some(view) = engine.app.views.tour.as_mut().filter(|_| scene.reversals > 0) {
        let tour = view.analysis().tour();
        let mut order: Vec<Square> = tour.squares().collect();
        order.rchunks_mut(200).take(scene.reversals).for_each(<[Square]>::reverse);
        let analysis = Analysis::made(Tour::from_squares(tour.board().clone(), order));
        *view = TourView::new(Document::of_one("broken", analysis));
    }
    press(engine, scene.keys);
    let middle = engine.app.view().board().size().width() / 2;
    if let Some(view) = engine.app.views.shown_tour() {
        let last = view.analysis().last_step();
        press(engine, &format!("g{last}\n"));
    }
    press(engine, &format!("ZZZZZZZZ/{middle}:{middle}\n"));
}

/// The median time to draw each app, taking turns.
fn frame_times(apps: [&App; 2]) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (app, times) in apps.iter().zip(&mut times) {
            let began = Instant::now();
            black_box(ui::draw(app, Theme::FULL));
            times.push(began.elapsed());
        }
    }
    times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1)
}

/// The median and the worst time from the key that sets a number to the frame that shows its faults.
fn edit_times(side: usize) -> anyhow::Result<[Duration; 2]> {
    let mut engine = start(side)?;
    press(&mut engine, "t");
    let mut times = Vec::new();
    for round in 0..ROUNDS {
        press(&mut engine, &format!("/{0}:{0}\n{1}", round + 1, 7 * round + 1));
        let began = Instant::now();
        press(&mut engine, "\n");
        black_box(ui::draw(&engine.app, Theme::FULL));
        times.push(began.elapsed());
        press(&mut engine, "u");
    }
    times.sort_unstable();
    Ok([times[ROUNDS / 2], times[ROUNDS - 1]])
}

/// The time from a key to the last byte that answers it, and how many bytes those are. With no
/// key, all of the picture is drawn afresh.
fn send(engine: &mut Engine, blocks: &mut Blocks, key: Option<char>) -> Option<(Duration, usize)> {
    let began = Instant::now();
    if let Some(key) = key {
        engine.send(Action::Key(Key::Char(key)));
    }
    let picture = ui::picture(&engine.app, Theme::FULL)?;
    black_box(ui::draw(&engine.app, Theme::FULL));
    match key {
        Some(_) => blocks.update(picture),
        None => *blocks = Blocks::new(blocks.protocol(), picture),
    }
    let bytes = std::iter::from_fn(|| blocks.next_piece()).map(|piece| piece.len()).sum();
    let time = began.elapsed();
    engine.settle();
    Some((time, bytes))
}

/// The median cost of a whole picture, a cursor move and a step.
fn pixel_costs(engine: &mut Engine, protocol: Protocol) -> Option<[(Duration, usize); 3]> {
    let mut blocks = Blocks::new(protocol, ui::picture(&engine.app, Theme::FULL)?);
    let mut median = |keys: [Option<char>; 2]| {
        let costs = keys.into_iter().cycle().take(10).map(|key| send(engine, &mut blocks, key));
        let mut costs: Vec<(Duration, usize)> = costs.collect::<Option<_>>()?;
        Some(*costs.select_nth_unstable(5).1)
    };
    Some([median([None; 2])?, median(['l', 'h'].map(Some))?, median([',', '.'].map(Some))?])
}

/// For each size of board, the worst of every scene, in cells of 10x20 pixels.
fn print_pixel_costs() -> anyhow::Result<()> {
    println!(
        "\n| Board, in pixels | Protocol | Whole picture | Cursor move | Step | Move's share of the bytes |"
    );
    println!("|---|---|--:|--:|--:|--:|");
    for side in [8, 30, 64, 200, 4096] {
        let mut engine = start(side)?;
        engine.send(Action::DrawMode(DrawMode::Pixels(Window::new(10, 20))));
        let mut worst = [Protocol::Kitty, Protocol::Sixel].map(|protocol| (protocol, [0.0_f64; 4]));
        for scene in &SCENES {
            stage(&mut engine, scene);
            for (protocol, worst) in &mut worst {
                let [whole, cursor, step] =
                    pixel_costs(&mut engine, *protocol).context("no picture")?;
                let [a, b, c] = [whole, cursor, step].map(|(time, _)| time.as_secs_f64() * 1e3);
                let own = [a, b, c, 100.0 * cursor.1 as f64 / whole.1 as f64];
                *worst = [0, 1, 2, 3].map(|at| worst[at].max(own[at]));
            }
        }
        for (protocol, [whole, cursor, step, share]) in worst {
            println!(
                "| {side}x{side} | {protocol:?} | {whole:.0} ms | {cursor:.1} ms | {step:.1} ms | {share:.0}% |"
            );
        }
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let (mut small, mut large) = (start(64)?, start(4096)?);
    println!("| Scene, in 160x50 | 64x64, whole | 4096x4096, whole | Worst ratio at any zoom |");
    println!("|---|---|---|---|");
    for scene in &SCENES {
        stage(&mut small, scene);
        stage(&mut large, scene);
        let mut pairs = Vec::new();
        // The large board has more stops of zoom. The small one waits for it to catch up.
        for _ in 0..9 {
            pairs.push(frame_times([&small.app, &large.app]));
            press(&mut large, "z");
            while small.app.viewport().pixels() < large.app.viewport().pixels() {
                press(&mut small, "z");
            }
        }
        let worst =
            pairs.iter().map(|[small, large]| large.div_duration_f64(*small)).fold(0.0, f64::max);
        let [small, large] = pairs[0].map(|time| time.as_secs_f64() * 1e3);
        println!("| {} | {small:.2} ms | {large:.2} ms | {worst:.2} |", scene.name);
    }
    let [median, worst] = edit_times(100)?;
    println!("\nA typed number on 100x100: {median:.1?} as a rule, {worst:.1?} at worst");
    print_pixel_costs()
}

//! Describes in sentences how a mended tour differs from the broken one.

use crate::board::{Message, Square, message};
use crate::tour::fault::Fault;
use crate::tour::model::{EMPTY, Form, Tour};
use crate::tour::step::Step;
use crate::words::{counted, excerpt};

/// Up to this many changes are named one by one.
const MAX_NAMED: usize = 4;

pub(super) fn of_change(old: &Tour, new: &Tour) -> Vec<Message> {
    if old.is_valid() {
        return vec!["The tour is valid, so nothing changed.".into()];
    }

    if let Some(start) = old.omitted_start() {
        return vec![message!["Added the start, ", start, ", before the first step."]];
    }
    let is_kept = |(step, square)| new.step_at(square) == Some(Step::new(step));
    if old.is_unfinished() && old.squares().enumerate().all(is_kept) {
        let (kept, added) = (old.step_count(), new.step_count() - old.step_count());
        return vec![format!("Kept {} and added {added} more.", counted(kept, "step")).into()];
    }
    let named =
        if old.form() == Form::List { moved_steps(old, new) } else { new_numbers(old, new) };
    if (1..=MAX_NAMED).contains(&named.len()) { named } else { overview(old, new) }
}

/// Describes the first few squares of a grid whose number changed.
fn new_numbers(old: &Tour, new: &Tour) -> Vec<Message> {
    let sentence = |(square, was, now): (Square, u32, u32)| {
        if was == EMPTY {
            return message![format!("Put {now} on "), square, "."];
        }
        let written = old.as_written(Fault::ImpossibleNumber { square }).unwrap_or_default();
        message!["Changed ", square, format!(" from {} to {now}.", excerpt(&written))]
    };
    changed_squares(old, new).take(MAX_NAMED + 1).map(sentence).collect()
}

/// Describes the first few steps of a list that moved. Empty if steps were added or dropped.
fn moved_steps(old: &Tour, new: &Tour) -> Vec<Message> {
    if old.step_count() != new.step_count() {
        return Vec::new();
    }
    let sentence = |(index, now): (usize, Square)| {
        let step = Step::new(index);
        let was = match old.square_at(step) {
            Some(square) if square == now => return None,
            Some(square) => square.into(),
            None => old.landing(step),
        };
        Some(message![format!("Moved step {} from ", old.number(step)), was, " to ", now, "."])
    };
    new.squares().enumerate().filter_map(sentence).take(MAX_NAMED + 1).collect()
}

/// Each square whose number differs, with the old number and the new.
pub(super) fn changed_squares<'a>(
    old: &'a Tour,
    new: &'a Tour,
) -> impl Iterator<Item = (Square, u32, u32)> + 'a {
    let numbers = old.numbers().iter().zip(new.numbers()).enumerate();
    let changed = numbers.filter(|(_, (was, now))| was != now);
    changed.map(|(index, (&was, &now))| (old.size().square_at(index), was, now))
}

fn overview(old: &Tour, new: &Tour) -> Vec<Message> {
    let (mut legal, mut kept) = (0, 0);
    for jump in old.order().windows(2).filter(|jump| old.board().is_jump(jump[0], jump[1])) {
        legal += 1;
        kept += usize::from(new.joins(jump[0], jump[1]));
    }
    let mut sentences = vec![format!("Kept {kept} of {}.", counted(legal, "legal jump")).into()];
    let dropped = old.step_count().saturating_sub(new.step_count());
    if dropped > 0 {
        sentences.push(format!("Dropped {}.", counted(dropped, "step")).into());
    }
    let renumbered = changed_squares(old, new).filter(|&(_, was, _)| was != EMPTY).count();
    if renumbered > 0 {
        sentences.push(format!("Renumbered {}.", counted(renumbered, "square")).into());
    }
    let added = new.visited_count() - old.visited_count();
    if added > 0 {
        sentences.push(format!("Added {}.", counted(added, "missed square")).into());
    }
    if let Some((was, now)) = old.start().zip(new.start()).filter(|(was, now)| was != now) {
        sentences.push(message!["Moved the start from ", was, " to ", now, "."]);
    }
    sentences
}

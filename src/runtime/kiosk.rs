//! What a visitor to a public account may do. Every effect passes through [`Access::permit`].

use std::time::Duration;

use crate::app::Effect;
use crate::app::effects::task::{KIOSK_TIMEOUT, Task};
use crate::app::model::file::Source;
use crate::board::Size;

const KIOSK_SIDE: u16 = 200;
const KIOSK_PASTE: usize = 64 << 10;
const MAX_PASTE: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Full,
    Kiosk,
}

impl Access {
    /// # Errors
    /// The reason why the effect is refused.
    pub fn permit(self, effect: &Effect) -> Result<(), String> {
        if self == Self::Full {
            return Ok(());
        }
        // No wildcards: a new effect or task does not compile until it is decided here.
        let refusal = match effect {
            Effect::Start(_, task) => match task {
                Task::Compute(size, _) => return self.permit_board(*size),
                Task::Read(Source::Pasted(text), ..) if text.len() > KIOSK_PASTE => {
                    "this kiosk reads no text as long as that"
                }
                Task::Read(Source::Pasted(_) | Source::Gallery(_), ..) => return Ok(()),
                Task::Read(Source::File(_) | Source::Stdin, ..)
                | Task::Identify(_)
                | Task::Recover(_)
                | Task::ReadSolverRun(_)
                | Task::ReadLesson(_)
                | Task::List(_) => {
                    "this kiosk opens no files; choose from the gallery, or paste a tour"
                }
                Task::Save(_)
                | Task::AddSlide(_)
                | Task::ChangeLesson(_)
                | Task::SaveHandout(_) => "this kiosk saves no files",
            },
            Effect::Watch(_, Some(_)) => "this kiosk watches no files",
            Effect::RemoveRecovery(_) => "this kiosk removes no files",
            Effect::Suspend => "this kiosk cannot be suspended; q leaves",
            Effect::Watch(_, None)
            | Effect::Cancel(_)
            | Effect::Repaint
            | Effect::Theme(_)
            | Effect::Quit
            | Effect::Fail(_) => {
                return Ok(());
            }
        };
        Err(refusal.to_owned())
    }

    pub(crate) fn permit_board(self, size: Size) -> Result<(), String> {
        let longest = self.longest_side();
        if size.width().max(size.height()) > longest {
            return Err(format!(
                "{size} is too large for this kiosk, which stops at {longest} a side"
            ));
        }
        Ok(())
    }

    pub(super) fn longest_side(self) -> u16 {
        if self == Self::Kiosk { KIOSK_SIDE } else { Size::MAX_SIDE }
    }

    /// In bytes.
    pub(super) fn longest_paste(self) -> usize {
        if self == Self::Kiosk { KIOSK_PASTE } else { MAX_PASTE }
    }

    /// How long one task may run.
    pub(super) fn timeout(self) -> Option<Duration> {
        (self == Self::Kiosk).then_some(KIOSK_TIMEOUT)
    }
}

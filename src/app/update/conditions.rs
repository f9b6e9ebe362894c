//! What is true of the app now, and so which keys and menu items apply.

use crate::app::dialogs::dialog::{Dialog, Question};
use crate::app::dialogs::menu::MenuRow;
use crate::app::keys::{self, Command, Condition, Context, Key, MenuItem, Page};
use crate::app::state::App;

impl App {
    pub fn context(&self) -> Context {
        self.dialog.as_ref().map_or_else(|| self.view().context(), Dialog::context)
    }

    /// Where a key is looked up, in order: a lesson's keys come before the view's.
    pub fn contexts(&self) -> impl Iterator<Item = Context> + use<> {
        let lesson = self.presentation.as_ref().filter(|_| self.dialog.is_none());
        let timed = lesson.and_then(|shown| shown.countdown).map(|_| Context::TimedSlide);
        let numbered = self.dialog.is_none() && self.view().holds(Condition::Numbered);
        let (lesson, numbered) =
            (lesson.map(|_| Context::Presenting), numbered.then_some(Context::NumberedTour));
        [timed, lesson, numbered, Some(self.context())].into_iter().flatten()
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.contexts().find_map(|context| keys::command(context, key))
    }

    pub(super) fn menu_items(&self) -> impl Iterator<Item = MenuItem> + use<> {
        self.contexts().flat_map(keys::menu_items)
    }

    pub fn holds(&self, condition: Condition) -> bool {
        let (view, viewport) = (self.view(), self.viewport());
        let has_faults = view.holds(Condition::Faults) && !view.hides_answer();
        match condition {
            Condition::Always => true,
            Condition::In(context) => self.context() == context,
            Condition::Faults => has_faults,
            Condition::NoFaults => !has_faults,
            Condition::Animating => view.is_moving(),
            Condition::SmallSquares => viewport.pixels() < 4 || viewport.scrolls(),
            Condition::LongAnswer => has_faults || view.holds(condition),
            Condition::CanSave => !self.is_kiosk,
            Condition::Unsaved | Condition::CanAddSlide => !self.is_kiosk && view.holds(condition),
            Condition::Blocked => view.board().blocked_count() > 0,
            Condition::FromFile => self.views.shown_origin().is_some(),
            Condition::NotStarted => self.context() == Context::Playing && view.knight().is_none(),
            Condition::Empty => {
                matches!(self.context(), Context::Playing | Context::Typing)
                    && view.holds(condition)
            }
            Condition::Hidden => view.hides_answer(),
            Condition::CanHide => {
                !view.hides_answer()
                    && matches!(
                        view.context(),
                        Context::Paths
                            | Context::Watching
                            | Context::DepthFirst
                            | Context::BreadthFirst
                    )
            }
            Condition::ShortHelp => {
                matches!(self.dialog, Some(Dialog::Page { page: Page::Help, .. }))
            }
            Condition::OnGroup => {
                matches!(&self.dialog, Some(Dialog::Menu(menu)) if matches!(menu.choice(), Some(MenuRow::Group(_))))
            }
            Condition::InGroup => {
                matches!(&self.dialog, Some(Dialog::Menu(menu)) if menu.group().is_some())
            }
            Condition::Paused => self.is_paused(),
            Condition::Replacing => {
                matches!(self.dialog, Some(Dialog::Question(Question::Replace(_))))
            }
            Condition::Discarding => self.dialog.as_ref().is_some_and(Dialog::offers_saving),
            _ => view.holds(condition),
        }
    }
}

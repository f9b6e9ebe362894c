//! What is true of the app now, and so which keys and menu items apply.

use crate::app::dialogs::dialog::{Dialog, Question};
use crate::app::keys::{self, Command, Condition, Context, Key, MenuItem};
use crate::app::model::document::Verdict;
use crate::app::state::App;
use crate::app::views::tour::TourView;
use crate::app::views::view::View;

impl App {
    pub fn context(&self) -> Context {
        self.dialog.as_ref().map_or_else(|| self.view().context(), Dialog::context)
    }

    /// Where a key is looked up, in order: a lesson's keys come before the view's.
    pub fn contexts(&self) -> impl Iterator<Item = Context> + use<> {
        let lesson = self.presentation.as_ref().filter(|_| self.dialog.is_none());
        let timed = lesson.and_then(|shown| shown.countdown).map(|_| Context::Unattended);
        timed.into_iter().chain(lesson.map(|_| Context::Presenting)).chain([self.context()])
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.contexts().find_map(|context| keys::command(context, key))
    }

    pub(super) fn menu_items(&self) -> impl Iterator<Item = &'static MenuItem> + use<> {
        self.contexts().flat_map(keys::menu_items)
    }

    pub fn holds(&self, condition: Condition) -> bool {
        let (view, viewport) = (self.view(), self.viewport());
        let of_tour = |test: fn(&TourView) -> bool| matches!(view, View::Tour(tour) if test(tour));
        let has_faults = of_tour(|tour| tour.analysis().verdict() == Verdict::Broken)
            || matches!(view, View::Review(review) if review.has_wrong());
        let has_faults = has_faults && !view.hides_answer();
        match condition {
            Condition::Always => true,
            Condition::In(context) => self.context() == context,
            Condition::Faults => has_faults,
            Condition::NoFaults => !has_faults,
            Condition::NotValid => of_tour(|tour| {
                tour.analysis().verdict() != Verdict::Valid
                    && tour.analysis().tour().step_count() > 0
            }),
            Condition::Animating => view.is_moving(),
            Condition::SeveralTours => of_tour(|tour| tour.document.count() > 1),
            Condition::Numbered => of_tour(|tour| tour.numbered().is_some()),
            Condition::SmallSquares => viewport.pixels() < 4 || viewport.scrolls(),
            Condition::LongAnswer => {
                has_faults || matches!(view, View::Paths(paths) if paths.route().len() > 20)
            }
            Condition::CanSave => !self.is_kiosk,
            Condition::Unsaved => !self.is_kiosk && of_tour(TourView::is_unsaved),
            Condition::Blocked => view.board().blocked_count() > 0,
            Condition::FromFile => self.views.shown_origin().is_some(),
            Condition::Stale => of_tour(|tour| tour.document.is_stale),
            Condition::CanUndo => of_tour(|tour| tour.document.draft().can_undo()),
            Condition::CanRedo => of_tour(|tour| tour.document.draft().can_redo()),
            Condition::Unbegun => self.context() == Context::Playing && view.knight().is_none(),
            Condition::Empty => {
                matches!(self.context(), Context::Playing | Context::Typing)
                    && of_tour(|tour| tour.analysis().tour().visited_count() == 0)
            }
            Condition::Unfinished => {
                of_tour(|tour| tour.analysis().verdict() == Verdict::Unfinished)
            }
            Condition::Hidden => view.hides_answer(),
            Condition::CanHide => {
                !view.hides_answer()
                    && matches!(
                        view.context(),
                        Context::Paths | Context::Watching | Context::Searching
                    )
            }
            Condition::CanAddSlide => {
                !self.is_kiosk && !matches!(view, View::Review(_) | View::Puzzle(_))
            }
            Condition::Paused => self.is_paused(),
            Condition::Over => matches!(view, View::Puzzle(puzzle) if puzzle.game.is_over()),
            Condition::NotOver => matches!(view, View::Puzzle(puzzle) if !puzzle.game.is_over()),
            Condition::Replacing => {
                matches!(self.dialog, Some(Dialog::Question(Question::Replace(_))))
            }
            Condition::Discarding => self.dialog.as_ref().is_some_and(Dialog::offers_saving),
        }
    }
}

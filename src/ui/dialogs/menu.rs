//! The menu, in the panel.

use super::list::{PanelList, row};
use crate::app::App;
use crate::app::dialogs::menu::{Menu, MenuRow};
use crate::app::keys::{self, Context};
use crate::app::style::theme::Theme;
use crate::ui::field::TextField;

/// In a wider panel, a key would be too far from its name.
const MAX_WIDTH: u16 = 34;

pub fn list(app: &App, menu: &Menu, theme: Theme, width: u16) -> PanelList {
    let line = |(at, choice): (usize, MenuRow)| {
        let (name, key) = match choice {
            MenuRow::Group(group) => (group.name, Some("›".to_owned())),
            MenuRow::Item(item) => {
                let mut contexts =
                    [app.view().context(), Context::Presenting, Context::NumberedTour].into_iter();
                let key = contexts.find_map(|context| keys::key(context, item.command));
                (item.name, key.map(|key| key.to_string()))
            }
        };
        let key = key.unwrap_or_default();
        let column = usize::from(width.min(MAX_WIDTH)).saturating_sub(key.chars().count());
        row(name, column, &key, at == menu.selected, theme)
    };
    let about = match menu.choice() {
        Some(MenuRow::Group(group)) => group.about,
        Some(MenuRow::Item(item)) => item.about,
        None => "Nothing that applies now has that name.",
    };
    let (label, example) =
        menu.group().map_or(("Menu", "type to search"), |group| (group.name, ""));
    PanelList {
        heading: TextField { label, field: &menu.field, example, theme }.line(width),
        rows: menu.rows().into_iter().enumerate().map(line).collect(),
        selected: menu.selected,
        about: about.to_owned(),
        theme,
    }
}

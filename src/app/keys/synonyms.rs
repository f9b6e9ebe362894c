//! Other words that people search the menu for.

use super::section::MenuItem;

/// A part of an item's name in lower case, and the words that also find every item that has it.
const SYNONYMS: &[(&str, &str)] = &[
    ("open", "load check verify validate import read browse examples"),
    ("save", "write download store"),
    ("save", "print image svg png screenshot share"),
    ("handout", "print html pdf worksheet share"),
    ("list and edit", "reorder remove rename undo"),
    ("reword", "edit typo text"),
    ("overlay", "heatmap count numbers rings"),
    ("breadth-first", "bfs queue algorithm"),
    ("backtracking", "dfs depth-first algorithm solve"),
    ("warnsdorff", "heuristic greedy algorithm solve"),
    ("block or free", "hole wall obstacle delete remove unblock"),
    ("free all", "clear reset delete remove unblock"),
    ("clear", "delete erase remove"),
    ("take back", "delete erase remove"),
    ("insert a blank", "skipped missing"),
    ("delete this", "doubled"),
    ("correct", "edit change"),
    ("type in", "copy book enter input new"),
    ("make a", "new generate create solve build"),
    ("crossings", "untangle optimise optimize"),
    ("turns", "straight optimise optimize"),
    ("symmetry", "symmetric rotation"),
    ("mend the", "fix repair"),
    ("complete", "finish solve"),
    ("fault", "error mistake wrong"),
    ("the start", "from source origin"),
    ("target", "goal destination end"),
    ("animate", "play watch"),
    ("faster", "speed"),
    ("slower", "speed"),
    ("size", "resize bigger smaller width height"),
    ("puzzle", "game quiz"),
    ("colours", "colors"),
    ("monochrome", "colors colours"),
    ("square by name", "find goto"),
    ("reload", "refresh"),
    ("help", "shortcuts manual"),
    ("quit", "exit leave"),
];

impl MenuItem {
    /// Whether a word in lower case begins a word of its name, its sentence or its group's name, or
    /// one of its synonyms.
    pub fn answers_to(&self, word: &str) -> bool {
        let (name, group) = (self.name.to_lowercase(), self.group.map_or("", |group| group.name));
        let lists = SYNONYMS.iter().filter(|(part, _)| name.contains(part));
        let synonyms = lists.flat_map(|(_, words)| words.split(' '));
        let own = format!("{name} {} {group}", self.about).to_lowercase();
        own.split(' ').chain(synonyms).any(|known| known.starts_with(word))
    }
}

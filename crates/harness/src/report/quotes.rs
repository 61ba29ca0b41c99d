//! Formats what a checker or an interactor said about accepted outputs.

use super::excerpt::line_start;
use crate::verdict::{MOST_QUOTES, Quotes};

pub(crate) fn quotes(quotes: &Quotes) -> String {
    let mut text = String::new();
    for (role, all) in quotes.by_helper() {
        if !all.is_empty() {
            text += &format!("about accepted outputs, {role} said:\n");
        }
        for quote in all.iter().take(MOST_QUOTES) {
            text += &format!("  {}\n", line_start(&quote.line));
        }
        if all.len() > MOST_QUOTES {
            text +=
                "  ... and other lines; `test --verbose` shows the message for each stored case\n";
        }
    }
    text
}

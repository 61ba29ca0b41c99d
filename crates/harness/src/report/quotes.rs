//! Formats what a checker or an interactor said about accepted outputs.

use super::excerpt::line_start;
use crate::verdict::{MOST_QUOTES, Quotes};

pub(crate) fn quotes(quotes: &Quotes) -> String {
    let mut shown = Vec::from_iter(quotes.all().iter().take(MOST_QUOTES));
    shown.sort_by_key(|quote| quote.role);
    let mut text = String::new();
    for of_one_helper in shown.chunk_by(|a, b| a.role == b.role) {
        text += &format!("about accepted outputs, {} said:\n", of_one_helper[0].role);
        for quote in of_one_helper {
            text += &format!("  {}\n", line_start(&quote.line));
        }
    }
    if quotes.all().len() > MOST_QUOTES {
        text += "  ... and other lines\n";
    }
    text
}

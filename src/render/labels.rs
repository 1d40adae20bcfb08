//! The labels that templates leave on laid-out pages.

use std::collections::HashMap;

use typst::foundations::Label;
use typst::introspection::Tag;
use typst::layout::FrameItem;
use typst::utils::PicoStr;

use super::Page;
use super::walk::walk;

fn labels_on(page: &Page) -> Vec<Label> {
    let mut labels = Vec::new();
    walk(page, &mut |item, _| {
        if let FrameItem::Tag(Tag::Start(content, _)) = item {
            labels.extend(content.label());
        }
    });
    labels
}

/// Whether each page holds something with this label.
pub(crate) fn marked_pages(pages: &[Page], label: &str) -> Vec<bool> {
    let label = Label::new(PicoStr::intern(label));
    let is_marked = |page| label.is_some_and(|label| labels_on(page).contains(&label));
    pages.iter().map(is_marked).collect()
}

/// The number of the first page that has each label, counted from one.
pub(crate) fn label_pages(pages: &[Page]) -> HashMap<String, usize> {
    let mut numbers = HashMap::new();
    for (page, number) in pages.iter().zip(1..) {
        for label in labels_on(page) {
            numbers.entry(label.resolve().to_string()).or_insert(number);
        }
    }
    numbers
}

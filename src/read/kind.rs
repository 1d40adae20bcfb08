//! Tells the author why a text without rules became a booklet or a reference sheet, where it could
//! as well have become the other.

use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::format::Draft;

pub(super) fn report(draft: &Draft, report: &mut Report) {
    if draft.about.kind.is_some() || draft.has_story() || report.errors() > 0 {
        return;
    }
    let (message, (purpose, line)) = match draft.why_a_booklet() {
        Some(reason) => (
            format!("this is printed as a booklet, since {reason}"),
            ("for a reference sheet,", "kind: rules"),
        ),
        None => (
            "this is printed as a reference sheet, since it is short, is made of terms and their \
             rules, and tells no story"
                .to_owned(),
            ("for a booklet,", "kind: adventure"),
        ),
    };
    let help = "nothing needs doing if that is right";
    report
        .add(Code::GuessedKind, draft.about.title.span, message, help)
        .cure(purpose, Cure::Line(line.to_owned()));
}

//! The warnings for text that was withheld on a guess. Each says how to hand it over.

use super::parting::Doubt;
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;

const CONFIRM: &str = "to confirm that, write “GM:” before the text";
const CONFIRM_IN_WORD: &str = "to confirm that, give the text a style called “GM”";

pub(crate) fn report_doubts(doubts: &[(Span, Doubt)], report: &mut Report) {
    for (span, doubt) in doubts {
        let problem = report.add(Code::WithheldText, *span, message(doubt), help(doubt));
        let for_players = Cure::treat_as(*span, "players");
        match doubt {
            Doubt::Label(words) | Doubt::TableTalk(words) | Doubt::UnknownLanguage(words) => {
                problem.cure("to show it,", Cure::release(words))
            }
            Doubt::Checks => problem.cure("to show it,", for_players),
            Doubt::Subheading | Doubt::Callout | Doubt::Extent => problem
                .in_word(CONFIRM_IN_WORD)
                .cure("to show it,", for_players),
            Doubt::Marks => problem.in_word(CONFIRM_IN_WORD),
        };
    }
}

fn message(doubt: &Doubt) -> String {
    let fixed = match doubt {
        Doubt::Label(label) => {
            return format!(
                "“{label}” is taken to mark text for the GM, which players will not see"
            );
        }
        Doubt::TableTalk(words) => {
            return format!(
                "“{words}” seems to speak to the GM, so players will not see this text"
            );
        }
        Doubt::UnknownLanguage(label) => {
            return format!(
                "“{label}” is a label in a language that gmpress cannot read, so its text is kept for the GM"
            );
        }
        Doubt::Subheading => {
            "a subheading ends what players see of a card, so the rest is kept for the GM"
        }
        Doubt::Callout => "this box is taken to be for the GM, so players will not see it",
        Doubt::Checks => {
            "this table seems to say what a roll finds out, so players will not see it"
        }
        Doubt::Marks => "these marks seem to hide text, so players will not see it",
        Doubt::Extent => {
            "this label is taken to cover the rest of its section, which players will not see"
        }
    };
    fixed.to_owned()
}

fn help(doubt: &Doubt) -> &'static str {
    match doubt {
        Doubt::Label(_) | Doubt::TableTalk(_) | Doubt::UnknownLanguage(_) | Doubt::Checks => {
            CONFIRM
        }
        Doubt::Subheading => {
            "write a headline for players as a line in bold, **LIKE THIS**; to confirm a secret, head it “GM notes”"
        }
        Doubt::Callout => "to confirm that, make it a `> [!secret]` callout",
        Doubt::Marks => {
            "to confirm that, write ||a spoiler|| so; to print the marks, put them in `backticks`"
        }
        Doubt::Extent => "put the secret in a `> [!secret]` callout, to show where it ends",
    }
}

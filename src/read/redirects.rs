//! Gives each link its real address. Editors and sites send links through a page of their own,
//! whose long address is of no use on paper.

use percent_encoding::percent_decode_str;

use crate::base::diagnostic::Report;
use crate::base::pattern;
use crate::text::Prose;

/// A link that is pasted from one tool into another passes through the pages of both.
const MOST_REDIRECTS: usize = 4;

fn target(address: &str) -> Option<String> {
    let redirect = pattern!(concat!(
        r"^https?://(?:[a-z0-9-]+\.)*(?:google\.[a-z.]+/url|youtube\.com/redirect",
        r"|(?:facebook|messenger)\.com/l\.php|l\.instagram\.com/|out\.reddit\.com/[^?]*",
        r"|safelinks\.protection\.outlook\.com/[^?]*|steamcommunity\.com/linkfilter/?",
        r"|duckduckgo\.com/l/|t\.umblr\.com/redirect|slack-redir\.net/link)",
        r"\?(?:[^#]*?&)??(?:q|u|url|uddg|z)=((?:https?|mailto)(?::|%3[Aa])[^&]*)",
    ));
    let (_, [encoded]) = redirect.captures(address)?.extract();
    Some(percent_decode_str(encoded).decode_utf8_lossy().into_owned())
}

pub(super) fn follow(text: &mut Prose, report: &mut Report) {
    text.edit_lines(&mut |line| {
        for run in line.runs_mut() {
            let Some(link) = &mut run.style.link else {
                continue;
            };
            let hops = std::iter::successors(target(link), |address| target(address));
            let Some(real) = hops.take(MOST_REDIRECTS).last() else {
                continue;
            };
            if run.text == *link {
                report.skipped(run.span, "the redirect around an address");
                run.text.clone_from(&real);
            }
            *link = real;
        }
    });
}

//! MkDocs's callouts, whose text is indented under a line such as `!!! secret "Title"`.

use super::Tool;
use crate::base::pattern;
use crate::text::markup::rewritten::callout_tag;

pub(super) const TOOL: Tool = Tool {
    indented_callout,
    ..Tool::NONE
};

fn indented_callout(line: &str) -> Option<String> {
    if !line.starts_with(['!', '?']) {
        return None;
    }
    let opening = pattern!(
        r#"^(?:!!!|\?\?\?\+?) +([A-Za-z][A-Za-z-]*)((?: +[a-z][a-z0-9-]*){0,4})(?: +"(.*)")? *$"#
    );
    let found = opening.captures(line)?;
    let title = found.get(3).map_or("", |title| title.as_str());
    // Further classes place the box, as "inline end" does. Any other may name the GM.
    let further = found[2]
        .split_whitespace()
        .filter(|class| !matches!(*class, "inline" | "end"));
    let kind = Vec::from_iter([&found[1]].into_iter().chain(further)).join("-");
    Some(callout_tag(&kind, title))
}

//! The built-in icons, for a program that lets its user pick one.

/// The icons that have to do with a word, the likeliest first, as `gmpress icons` lists them.
///
/// Each comes as its name, and the data of an SVG path on a grid of 2,048.
pub fn find_icons(word: &str) -> impl Iterator<Item = (&'static str, String)> + use<> {
    let found = crate::icons::search(word).into_iter();
    found.map(|icon| (icon.name(), icon.svg_path()))
}

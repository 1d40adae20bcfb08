//! Regular expressions that are written in the code.

/// A regular expression, compiled on first use. `{group.name}` in it stands for a set of the
/// current vocabulary.
macro_rules! pattern {
    ($source:expr) => {{
        #[cfg(test)]
        inventory::submit!($crate::vocabulary::uses::Use::Pattern {
            source: $source,
            module: module_path!()
        });
        static PATTERN: $crate::vocabulary::PerVocabulary<&regex::Regex> =
            $crate::vocabulary::PerVocabulary::new();
        PATTERN.pattern($source)
    }};
}
pub(crate) use pattern;

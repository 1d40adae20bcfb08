//! The stable code of every problem, with its usual severity. `docs/reference/diagnostics.md` says
//! what each one means.

/// How much a [`Diagnostic`](crate::Diagnostic) matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The game would be wrong on paper, so no kit is built.
    Error,
    /// A doubt or a blemish. The kit is still built.
    Warning,
    /// Information.
    Note,
}

impl std::fmt::Display for Severity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

macro_rules! codes {
    ($($(#[$cfg:meta])? $variant:ident $name:literal $severity:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Code { $($(#[$cfg])? $variant),* }

        impl Code {
            #[cfg(test)]
            const ALL: &[Code] = &[$($(#[$cfg])? Code::$variant),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $($(#[$cfg])? Code::$variant => $name),* }
            }

            pub(crate) fn severity(self) -> Severity {
                match self { $($(#[$cfg])? Code::$variant => Severity::$severity),* }
            }
        }
    };
}

codes! {
    Unreadable "unreadable-file" Error;
    Unwritable "unwritable-file" Error;
    NotUtf8 "not-utf8" Error;
    UnsupportedFile "unsupported-file" Error;
    EmptySource "empty-source" Error;
    OverLimit "over-limit" Error;
    OutsideRoot "outside-root" Error;
    IncludeCycle "include-cycle" Error;
    #[cfg(feature = "cli")]
    OutputClash "output-clash" Error;
    #[cfg(feature = "cli")]
    KeptFile "kept-file" Warning;
    #[cfg(feature = "cli")]
    PassedOver "passed-over" Note;
    YamlSyntax "yaml-syntax" Error;
    UnknownFormat "unknown-format" Error;
    UnknownKey "unknown-key" Error;
    DuplicateKey "duplicate-key" Error;
    WrongValue "wrong-value" Error;
    CutByComment "cut-by-comment" Warning;
    SkippedMarkup "skipped-markup" Note;
    UnclosedMarkup "unclosed-markup" Warning;
    UnknownVariable "unknown-variable" Warning;
    VaultPicture "vault-picture" Note;
    TextLost "text-lost" Warning;
    TextChanged "text-changed" Warning;
    GuessedEncoding "guessed-encoding" Note;
    GuessedKind "guessed-kind" Note;
    GuessedName "guessed-name" Warning;
    GuessedSection "guessed-section" Warning;
    Placeholder "placeholder-name" Warning;
    DoubtfulSplit "doubtful-split" Warning;
    StrayRule "stray-rule" Error;
    UnreadRule "unread-rule" Warning;
    BadCondition "bad-condition" Error;
    UnknownState "unknown-state" Error;
    UnknownCard "unknown-card" Error;
    UnknownLocation "unknown-location" Error;
    UnknownEnding "unknown-ending" Error;
    UnknownCharacter "unknown-character" Error;
    UnknownVariant "unknown-variant" Error;
    DuplicateState "duplicate-state" Error;
    DuplicateCard "duplicate-card" Error;
    DuplicateLocation "duplicate-location" Error;
    DuplicateEnding "duplicate-ending" Error;
    DuplicateConclusion "duplicate-conclusion" Error;
    DuplicateVariant "duplicate-variant" Error;
    FlagAsNumber "flag-as-number" Error;
    NumberAsFlag "number-as-flag" Error;
    OutOfBounds "out-of-bounds" Error;
    StartMismatch "start-mismatch" Error;
    EmptyField "empty-field" Warning;
    AgendaSum "agenda-sum" Warning;
    UnrevealedCard "unrevealed-card" Warning;
    UnusedState "unused-state" Warning;
    Unconnected "unconnected-location" Warning;
    InternalName "internal-name" Warning;
    WithheldText "withheld-text" Warning;
    StartingInformation "starting-information" Note;
    TimeArithmetic "time-arithmetic" Warning;
    DeadLink "dead-link" Warning;
    StaleCorrection "stale-correction" Warning;
    DiceGap "dice-gap" Warning;
    DiceOverlap "dice-overlap" Warning;
    BadRoll "bad-roll" Warning;
    ForegoneRoll "foregone-roll" Warning;
    FewClues "few-clues" Warning;
    FragileConclusion "fragile-conclusion" Warning;
    UnreachableEnding "unreachable-ending" Warning;
    UnreachableChoice "unreachable-choice" Warning;
    UnreachableLocation "unreachable-location" Warning;
    UnreachableCard "unreachable-card" Warning;
    UnreachableEvent "unreachable-event" Warning;
    Stuck "stuck" Warning;
    FailedClosure "failed-closure" Warning;
    FreeLoop "free-loop" Warning;
    PointOfNoReturn "point-of-no-return" Note;
    FailedClaim "failed-expect" Error;
    SearchLimit "search-limit" Warning;
    Expression "expression" Error;
    BadSetting "bad-setting" Error;
    UnknownLanguage "unknown-language" Note;
    MissingPicture "missing-picture" Warning;
    LowResolution "low-resolution" Warning;
    MissingAlt "missing-alt" Warning;
    UnknownIcon "unknown-icon" Warning;
    MissingGlyph "missing-glyph" Warning;
    MissingFont "missing-font" Warning;
    CardContinues "card-continues" Note;
    LongPitch "long-pitch" Warning;
    Overflow "overflow" Error;
    MapAsTable "map-as-table" Note;
    Template "template-error" Error;
    OldTemplates "old-templates" Error;
    LayoutWarning "layout-warning" Warning;
    DamagedRecord "damaged-record" Error;
    #[cfg(feature = "cli")]
    NewCardRecord "new-card-record" Note;
    #[cfg(feature = "cli")]
    OutdatedEdition "outdated-edition" Note;
    MissingCredit "missing-credit" Warning;
    NotPublishable "not-publishable" Error;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_code() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/diagnostics.md");
        let manual = std::fs::read_to_string(path).unwrap();
        let (_, table) = manual.rsplit_once("|---|---|---|\n").unwrap();
        let rows: Vec<&str> = table.lines().collect();
        for (code, row) in Code::ALL.iter().zip(&rows) {
            let start = format!("| `{}` | {} | ", code.name(), code.severity());
            assert!(row.starts_with(&start), "expected “{start}”, found “{row}”");
        }
        assert_eq!(rows.len(), Code::ALL.len());
    }
}

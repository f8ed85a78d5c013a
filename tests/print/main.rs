//! Sheets and figures, judged by what can be read back from their files.

#[cfg(feature = "pdf")]
mod external;
mod figures;
#[cfg(feature = "fonts")]
mod fonts;
mod games;
#[cfg(feature = "pdf")]
mod pdf;
mod pictures;
#[cfg(feature = "png")]
mod png;
mod programs;
mod samples;
mod settings;
mod sheets;
#[path = "../support/mod.rs"]
mod support;
mod svg;
mod variant_rules;
mod variants;
mod worksheets;

/// Everything that XML, PDF strings or UTF-8 might trip over.
const AWKWARD_TITLE: &str = r#"<b>&"Zoë" (1) \"#;

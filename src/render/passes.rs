//! Lays a template out again and again, until its page references hold.
//!
//! `typst::compile` does the same, but keeps the pages of every pass, which is most of a long
//! book's memory.

use typst::World;
use typst::comemo::{Constraint, Track};
use typst::diag::{SourceDiagnostic, SourceResult};
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{Output, StyleChain, Target, TargetElem};
use typst::introspection::{EmptyIntrospector, Introspector, MAX_ITERS};
use typst::syntax::{Source, Span};
use typst::utils::Protected;
use typst_layout::PagedDocument;

use super::last_pass::LastPass;

pub(super) const UNSETTLED: &str = "the layout did not converge, so a page reference may be wrong";

/// Evaluates and lays out a template. Typst's warnings go to `sink`.
pub(super) fn lay_out(
    world: &dyn World,
    template: &Source,
    mut last_pass: Option<LastPass>,
    sink: &mut Sink,
) -> SourceResult<PagedDocument> {
    let (library, traced) = (world.library(), Traced::default());
    let module = typst_eval::eval(
        world.track(),
        library,
        traced.track(),
        sink.track_mut(),
        Route::default().track(),
        template,
    )?;
    let (content, default_styles) = (module.content(), StyleChain::new(&library.styles));
    let target = TargetElem::target.set(Target::Paged).wrap();
    let mut passes = 0;
    loop {
        let known: &dyn Introspector = if let Some(last) = &last_pass {
            last
        } else {
            &EmptyIntrospector
        };
        let (queries, mut pass_sink) = (Constraint::new(), Sink::new());
        let mut engine = Engine {
            library,
            world: world.track(),
            introspector: Protected::new(known.track_with(&queries)),
            traced: traced.track(),
            sink: pass_sink.track_mut(),
            route: Route::default(),
        };
        let document = PagedDocument::create(&mut engine, &content, default_styles.chain(&target))?;
        let found = LastPass::of(&document);
        let is_settled = queries.validate(&found as &dyn Introspector);
        passes += 1;
        if is_settled || passes == MAX_ITERS {
            sink.extend_from_sink(pass_sink);
            if !is_settled {
                sink.warn(SourceDiagnostic::warning(Span::detached(), UNSETTLED));
            }
            let delayed = sink.delayed();
            return if delayed.is_empty() {
                Ok(document)
            } else {
                Err(delayed)
            };
        }
        drop(queries);
        last_pass = Some(found);
    }
}

//! The hooks through which an algorithm reports its calls.

/// Named values, such as a call's arguments or its locals.
pub type Vars<'a> = &'a [(&'static str, serde_json::Value)];

/// Observes a recursive algorithm. Every `call` is matched by one `returned`.
///
/// Algorithms take the tracer as a type parameter and guard each report with `if T::ON`,
/// so that with [`NoTrace`] not even the arguments are built.
pub trait Tracer {
    /// Whether reports are wanted at all.
    const ON: bool = true;

    /// Pushes an activation record.
    fn call(&mut self, function: &'static str, args: Vars);

    /// Notes something that the current call did, with the locals that it changed.
    fn step(&mut self, action: &'static str, locals: Vars);

    /// Pops the current activation record.
    fn returned(&mut self, value: serde_json::Value);
}

/// The tracer that compiles to nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoTrace;

impl Tracer for NoTrace {
    const ON: bool = false;

    fn call(&mut self, _: &'static str, _: Vars) {}
    fn step(&mut self, _: &'static str, _: Vars) {}
    fn returned(&mut self, _: serde_json::Value) {}
}

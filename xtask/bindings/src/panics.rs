//! A panic in wasm ends in a trap, and its message goes nowhere. Trapping at once lets wasm-opt drop
//! the code that would word it.

use walrus::ir::{Call, Visitor, dfs_in_order};
use walrus::{Function, FunctionId, FunctionKind, Module};

const PANICS: [&str; 5] =
    ["::panicking::", "_failed", "_fail", "::handle_error", "capacity_overflow"];

pub fn drop_their_wording(module: &mut Module) {
    trap_in(module, |name| {
        let path = name.trim_start_matches('<');
        let is_standard = ["core", "alloc", "std"].iter().any(|it| path.starts_with(it));
        is_standard && PANICS.iter().any(|it| name.contains(it))
    });
    // Formatters are also listed in the table of functions, which wasm-opt must leave whole.
    trap_in(module, |name| name.contains("fmt::Debug>") || name.contains("::fmt::builders::"));
    walrus::passes::gc::run(module);
    if !formats_text(module) {
        trap_in(module, is_formatting);
    }
}

fn name_of(function: &Function) -> &str {
    function.name.as_deref().unwrap_or_default()
}

fn is_formatting(name: &str) -> bool {
    name.contains("::fmt::")
}

fn trap_in(module: &mut Module, is_dead: impl Fn(&str) -> bool) {
    for function in module.funcs.iter_mut().filter(|it| is_dead(name_of(it))) {
        if let FunctionKind::Local(local) = &mut function.kind {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Whether any other code calls the formatting machinery, as `format!` does.
fn formats_text(module: &Module) -> bool {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_call(&mut self, call: &Call) {
            self.0.push(call.func);
        }
    }
    let mut callees = Callees(Vec::new());
    for (id, code) in module.funcs.iter_local() {
        if !is_formatting(name_of(module.funcs.get(id))) {
            dfs_in_order(&mut callees, code, code.entry_block());
        }
    }
    callees.0.into_iter().any(|id| is_formatting(name_of(module.funcs.get(id))))
}

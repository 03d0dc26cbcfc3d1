//! A panic in wasm ends in a trap, and its message goes nowhere. Trapping at once lets wasm-opt drop
//! the code that would word it.

use walrus::ir::{Call, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, Data, DataKind, Function, FunctionId, FunctionKind, Module};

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
    for id in module.data.iter().map(Data::id).collect::<Vec<_>>() {
        let Data { kind, value, .. } = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = kind {
            blank_locations(value, *address as usize);
        }
    }
}

/// A panic's location is four words: the address and length of a file's name, a line and a column.
fn blank_locations(data: &mut [u8], address: usize) {
    let word = |at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
    let location = |at: usize| {
        let start = word(at)?.checked_sub(address)?;
        let name = start..start + word(at + 4)?;
        let path = data.get(name.start..=name.end)?.strip_suffix(b".rs\0")?;
        path.iter().all(u8::is_ascii_graphic).then_some([at..at + 16, name])
    };
    let found: Vec<_> = (0..data.len()).step_by(4).filter_map(location).flatten().collect();
    for range in found {
        data[range].fill(0);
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

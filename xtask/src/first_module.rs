//! The module that a first visit waits for: the page's, with a trap in place of all the code that
//! a rehearsal of the first lesson's first moves does not run. The page answers a trap by waiting
//! for the whole module, so a gap in the rehearsal costs a wait, and never gives a wrong answer.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walrus::ir::{self, Instr, InstrSeq, InstrSeqId, Visitor};
use walrus::{ElementItems, FunctionId, LocalFunction, Module};

use crate::process::{npm, run};

/// These are called when the page cannot wait, as while it draws, so they are kept whole.
const NEVER_TRAPPING: [&str; 6] = [
    "say",
    "supplyWords",
    "__wbg_game_free",
    "__wbindgen_malloc",
    "__wbindgen_realloc",
    "__wbindgen_free",
];
const PAGE_BYTES: usize = 1 << 16;

/// Instructions that run together, by where they begin.
struct Stretch {
    function: FunctionId,
    block: InstrSeqId,
    start: usize,
}

/// Writes `first_bg.wasm` and its bindings beside the page's.
pub fn write(folder: &Path) -> Result<()> {
    let page = fs::read(folder.join("page_bg.wasm"))?;
    marked(&page)?.emit_wasm_file(folder.join("rehearsal.wasm"))?;
    run(&mut npm("run --silent rehearse"))?;
    let marks = fs::read(folder.join("rehearsal.marks"))?;
    pruned(&page, &marks)?.emit_wasm_file(folder.join("first_bg.wasm"))?;

    let bindings = fs::read_to_string(folder.join("page.js"))?;
    fs::write(folder.join("first.js"), bindings.replace("page_bg.wasm", "first_bg.wasm"))?;
    fs::copy(folder.join("page.d.ts"), folder.join("first.d.ts"))?;
    Ok(())
}

/// Each stretch sets a byte of its own, in a page that is added to the memory.
fn marked(wasm: &[u8]) -> Result<Module> {
    let mut module = Module::from_buffer(wasm)?;
    let memory = module.memories.iter_mut().next().context("the module has no memory")?;
    let (marks, id) = (usize::try_from(memory.initial)? * PAGE_BYTES, memory.id());
    memory.initial += 1;
    let stretches = stretches(&module);
    ensure!(stretches.len() <= PAGE_BYTES, "the module has too many branches to mark");
    for (index, Stretch { function, block, start }) in stretches.into_iter().enumerate().rev() {
        let (kind, exactly) =
            (ir::StoreKind::I32_8 { atomic: false }, ir::MemArg { align: 1, offset: 0 });
        let builder = module.funcs.get_mut(function).kind.unwrap_local_mut().builder_mut();
        builder
            .instr_seq(block)
            .store_at(start, id, kind, exactly)
            .const_at(start, ir::Value::I32(1))
            .const_at(start, ir::Value::I32(i32::try_from(marks + index)?));
    }
    Ok(module)
}

fn pruned(wasm: &[u8], marks: &[u8]) -> Result<Module> {
    let mut module = Module::from_buffer(wasm)?;
    let (ran, unrun): (Vec<_>, Vec<_>) =
        stretches(&module).into_iter().zip(marks).partition(|&(_, &mark)| mark != 0);
    let whole = kept_whole(&module, &ran.iter().map(|(it, _)| it.function).collect())?;
    for (Stretch { function, block, start }, _) in unrun.into_iter().rev() {
        if !whole.contains(&function) {
            let builder = module.funcs.get_mut(function).kind.unwrap_local_mut().builder_mut();
            let mut block = builder.instr_seq(block);
            block.instrs_mut().truncate(start);
            block.unreachable();
        }
    }
    walrus::passes::gc::run(&mut module);
    Ok(module)
}

/// All that [`NEVER_TRAPPING`] may call. Of calls through a pointer, only those rehearsed are known.
fn kept_whole(module: &Module, ran: &HashSet<FunctionId>) -> Result<HashSet<FunctionId>> {
    let named = NEVER_TRAPPING.iter().map(|name| module.exports.get_func(name));
    let mut pending = named.collect::<Result<Vec<_>>>()?;
    for element in module.elements.iter() {
        if let ElementItems::Functions(pointed_at) = &element.items {
            pending.extend(pointed_at.iter().filter(|id| ran.contains(id)));
        }
    }
    let mut whole = HashSet::new();
    while let Some(id) = pending.pop() {
        if whole.insert(id)
            && let walrus::FunctionKind::Local(function) = &module.funcs.get(id).kind
        {
            pending.extend(Outline::of(function).callees);
        }
    }
    Ok(whole)
}

/// Within a block they are in order, so editing from the last leaves the others where they are.
fn stretches(module: &Module) -> Vec<Stretch> {
    let of_function = |(function, body)| {
        let starts = Outline::of(body).starts.into_iter();
        starts.map(move |(block, start)| Stretch { function, block, start })
    };
    module.funcs.iter_local().flat_map(of_function).collect()
}

#[derive(Default)]
struct Outline {
    starts: Vec<(InstrSeqId, usize)>,
    callees: Vec<FunctionId>,
}

impl Outline {
    fn of(function: &LocalFunction) -> Self {
        let mut outline = Self::default();
        ir::dfs_in_order(&mut outline, function, function.entry_block());
        outline
    }
}

impl Visitor<'_> for Outline {
    fn start_instr_seq(&mut self, block: &InstrSeq) {
        self.starts.push((block.id(), 0));
        for (index, (instruction, _)) in block.instrs.iter().enumerate() {
            match instruction {
                Instr::BrIf(_) | Instr::Block(_) | Instr::Loop(_) | Instr::IfElse(_) => {
                    self.starts.push((block.id(), index + 1));
                }
                Instr::Call(call) => self.callees.push(call.func),
                _ => {}
            }
        }
    }
}

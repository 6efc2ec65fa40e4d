//! Spells the same code in the same way in every function, so that it compresses better.

use std::{cmp::Reverse, convert::Infallible, iter, vec};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, Function, Instruction, MemArg, Module, ValType,
    reencode::{Error, Reencode, utils},
};
use wasmparser::{FunctionBody, Parser, Payload};

/// The same module, with each function's busiest locals first, and with one hint of alignment for
/// each kind of load and store. Neither changes what the code does.
pub fn respelled(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut of_types, mut of_functions) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    of_types.push(signature?.params().len());
                }
            }
            Payload::FunctionSection(functions) => {
                for signature in functions {
                    of_functions.push(of_types[signature? as usize]);
                }
            }
            _ => {}
        }
    }
    let mut module = Module::new();
    let mut spelling = Spelling { parameter_counts: of_functions.into_iter() };
    spelling.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Spelling {
    /// For each function that is still to come.
    parameter_counts: vec::IntoIter<usize>,
}

impl Reencode for Spelling {
    type Error = Infallible;

    fn mem_arg(&mut self, old: wasmparser::MemArg) -> Result<MemArg, Error> {
        utils::mem_arg(self, wasmparser::MemArg { align: old.max_align, ..old })
    }

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        // Parameters are the first locals, and keep their places.
        let parameters = self.parameter_counts.next().expect("each body has a signature");
        let mut types = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, of_group) = group?;
            types.extend(iter::repeat_n(self.val_type(of_group)?, count as usize));
        }
        let (mut reader, mut instructions) = (body.get_operators_reader()?, Vec::new());
        while !reader.eof() {
            instructions.push(self.parse_instruction(&mut reader)?);
        }

        let mut uses = vec![0; parameters + types.len()];
        instructions.iter_mut().filter_map(local_of).for_each(|local| uses[*local as usize] += 1);
        let mut locals: Vec<(usize, ValType)> = (parameters..).zip(types).collect();
        locals.sort_by_key(|&(old, of_local)| (of_local, Reverse(uses[old])));
        let mut new_indices = Vec::from_iter(0..uses.len() as u32);
        for (new, &(old, _)) in (parameters..).zip(&locals) {
            new_indices[old] = new as u32;
        }

        let mut function = Function::new_with_locals_types(locals.iter().map(|local| local.1));
        for mut instruction in instructions {
            if let Some(local) = local_of(&mut instruction) {
                *local = new_indices[*local as usize];
            }
            function.instruction(&instruction);
        }
        code.function(&function);
        Ok(())
    }
}

fn local_of<'a>(instruction: &'a mut Instruction<'_>) -> Option<&'a mut u32> {
    use Instruction::{LocalGet, LocalSet, LocalTee};
    match instruction {
        LocalGet(local) | LocalSet(local) | LocalTee(local) => Some(local),
        _ => None,
    }
}

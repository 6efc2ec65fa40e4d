//! Puts functions that are alike next to each other, since gzip sees only the last 32 kB, and brotli
//! pays less for what is near. wasm-bindgen leaves them in order of size.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef,
};

use crate::likeness::alike_together;

/// The same module, with its functions in a new order, and without their names.
pub fn ordered_by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = alike_together(&bodies);
    let mut new_indices: Vec<u32> = (0..(imports + order.len()) as u32).collect();
    for (new, &old) in order.iter().enumerate() {
        new_indices[imports + old] = (imports + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Reordering {
    /// Where each of the module's own functions was among them.
    order: Vec<usize>,
    /// By a function's old index, which counts the imported ones too.
    new_indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &index in &self.order {
            new.function(types[index]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|index| self.parse_function_body(new, bodies[index].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}

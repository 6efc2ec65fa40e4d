//! Runs the programs of the embedding guide as tests, but for the one that needs an engine.

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
struct Embedding;

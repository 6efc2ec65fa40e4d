//! How much closer a font sets two glyphs than their widths say.

use ttf_parser::{
    Face, GlyphId, Tag,
    gpos::{PairAdjustment, PositioningSubtable},
};

/// For each of the font's lookups of kerning, its tables of pairs.
pub(super) struct Kerning(Vec<Vec<PairAdjustment<'static>>>);

impl Kerning {
    pub(super) fn of(font: &Face<'static>) -> Option<Self> {
        let table = font.tables().gpos?;
        let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(b"kern"))?;
        let lookups = feature.lookup_indices.into_iter().filter_map(|it| table.lookups.get(it));
        let pairs = |subtable| match subtable {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        };
        Some(Self(lookups.map(|it| it.subtables.into_iter().filter_map(pairs).collect()).collect()))
    }

    /// What to add to the first one's width, in the font's units.
    pub(super) fn between(&self, first: GlyphId, second: GlyphId) -> f32 {
        let in_table = |table: &PairAdjustment<'static>| match table {
            PairAdjustment::Format1 { coverage, sets } => {
                sets.get(coverage.get(first)?)?.get(second)
            }
            PairAdjustment::Format2 { coverage, classes, matrix } => {
                coverage.get(first)?;
                matrix.get((classes.0.get(first), classes.1.get(second)))
            }
        };
        let changes = self.0.iter().filter_map(|tables| tables.iter().find_map(in_table));
        changes.map(|(of_first, _)| f32::from(of_first.x_advance)).sum()
    }
}

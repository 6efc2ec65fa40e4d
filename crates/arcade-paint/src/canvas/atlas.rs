//! One texture that holds every picture, each drawn once at its real size in pixels.

use std::{collections::HashMap, fmt};

use etagere::{BucketedAtlasAllocator, size2};
use foldhash::fast::FixedState;
use glam::Vec2;

use super::{bitmap::Bitmap, fonts::GlyphPicture, rect::Rect};
use crate::frame::AtlasPatch;

/// What a picture is of, with its measures in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Glyph(GlyphPicture),
    Sprite { id: u64, side: u16 },
    Round { radius: u16, stroke: Option<u16> },
}

/// Where a picture is in the atlas.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub texels: Rect,
    /// From a glyph's pen position to its top left.
    pub offset: Vec2,
}

pub(super) struct Atlas {
    pub side: u32,
    /// The pictures that no frame has carried yet.
    pub patches: Vec<AtlasPatch>,
    /// Whether some picture found no room, and so was left out.
    pub is_full: bool,
    /// Most pictures are asked for many times in a row.
    last: Option<(Key, Slot)>,
    allocator: BucketedAtlasAllocator,
    slots: HashMap<Key, Slot, FixedState>,
}

impl Atlas {
    /// An empty atlas, large enough for a frame at so many pixels to a logical unit.
    pub(super) fn for_scale(scale: f32) -> Self {
        let side = ((1000.0 * scale) as u32).clamp(2048, 8192).next_power_of_two();
        Self {
            side,
            patches: Vec::new(),
            is_full: false,
            last: None,
            allocator: BucketedAtlasAllocator::new(size2(side as i32, side as i32)),
            slots: HashMap::default(),
        }
    }

    /// Finds a picture, and draws it first if it is new.
    pub(super) fn slot(&mut self, key: Key, draw: impl FnOnce() -> Bitmap) -> Slot {
        if let Some((_, slot)) = self.last.filter(|&(last, _)| last == key) {
            return slot;
        }
        let slot = self.slots.get(&key).copied().unwrap_or_else(|| {
            let slot = self.add(draw());
            self.slots.insert(key, slot);
            slot
        });
        self.last = Some((key, slot));
        slot
    }

    fn add(&mut self, Bitmap { width, height, texels, offset }: Bitmap) -> Slot {
        let Some(room) = self.allocator.allocate(size2(width as i32, height as i32)) else {
            self.is_full = true;
            return Slot::default();
        };
        let [x, y] = room.rectangle.min.to_u32().to_array();
        self.patches.push(AtlasPatch { corner: [x, y], size: [width, height], texels });
        let with_border = Rect::new(x as f32, y as f32, width as f32, height as f32);
        Slot { texels: with_border.inset(1.0), offset }
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Atlas of {} pictures", self.slots.len())
    }
}

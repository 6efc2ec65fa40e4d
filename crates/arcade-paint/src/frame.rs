//! What a frontend gets, and how it is to draw it.

use std::sync::Arc;

use arcade::{
    input::{Bounds, TargetMap},
    palette::{GROUND, Rgb},
};

/// One picture of the arcade. All positions are in pixels, from the top left.
///
/// To show it, write the patches to the atlas, clear the screen, and draw the triangles in order.
/// The atlas and the screen are sRGB textures, and the atlas is sampled smoothly. A pixel is its
/// texel times its vertex colour, blended as premultiplied alpha in linear light.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Width and height.
    pub size: [u32; 2],
    pub clear_colour: Rgb,
    pub vertices: Vec<Vertex>,
    /// Three for each triangle. Those of two frames differ only in how many there are.
    pub indices: Vec<u32>,
    /// The atlas is one square texture, which the frontend keeps. It needs a new one when this
    /// changes, and need not clear it.
    pub atlas_side: u32,
    /// What the atlas has gained since the frame before, so no frame's patches may be skipped.
    pub atlas_patches: Vec<AtlasPatch>,
    /// What can be clicked.
    pub targets: TargetMap,
    /// What can be read. It is among the triangles already.
    pub text: Vec<TextLine>,
    /// Whether the next frame will differ, even if the `App` stays as it is.
    pub is_moving: bool,
}

impl Frame {
    /// The vertices as they lie in memory, for a GPU's buffer.
    pub fn vertex_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.vertices)
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            size: [0; 2],
            clear_colour: GROUND,
            vertices: Vec::new(),
            indices: Vec::new(),
            atlas_side: 1,
            atlas_patches: Vec::new(),
            targets: TargetMap::default(),
            text: Vec::new(),
            is_moving: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, bytemuck::NoUninit)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 2],
    /// A point of the atlas, from 0 to 1.
    pub uv: [f32; 2],
    /// Premultiplied RGBA in linear light.
    pub colour: [f32; 4],
}

/// A rectangle of texels to write to the atlas.
#[derive(Clone, Debug)]
pub struct AtlasPatch {
    /// Its top left.
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// Row by row: RGBA, premultiplied in linear light and then stored as sRGB.
    pub texels: Vec<[u8; 4]>,
}

/// One line of text, as it was painted.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub text: Arc<str>,
    /// From the top of its capitals to its baseline, less what is scrolled out of sight.
    pub bounds: Bounds,
    /// It had too little room, even when shrunk and wrapped.
    pub is_cut: bool,
    /// A line may cover those of lower layers, as a dialog covers the game.
    pub layer: u32,
}

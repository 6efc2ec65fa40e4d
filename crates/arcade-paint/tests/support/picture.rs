//! An opaque picture in sRGB, and its PNG file.

use std::{fs, io, path::Path};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn black(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![[0; 3]; width * height] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Pictures of one size, in rows of so many.
    pub fn grid(pictures: &[Self], columns: usize) -> Self {
        const GAP: usize = 8;
        let (width, height) = (pictures[0].width + GAP, pictures[0].height() + GAP);
        let mut sheet = Self::black(columns * width, pictures.len().div_ceil(columns) * height);
        for (index, picture) in pictures.iter().enumerate() {
            sheet.paste(picture, index % columns * width, index / columns * height);
        }
        sheet
    }

    fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in (top..).zip(other.pixels.chunks(other.width)) {
            self.pixels[y * self.width + left..][..row.len()].copy_from_slice(row);
        }
    }

    /// Each pixel is the mean of a square of so many on a side.
    pub fn shrunk(&self, by: usize) -> Self {
        let mut small = Self::black(self.width / by, self.height() / by);
        for (index, pixel) in small.pixels.iter_mut().enumerate() {
            let corner = (index / small.width * self.width + index % small.width) * by;
            let square = (0..by).flat_map(|y| &self.pixels[corner + y * self.width..][..by]);
            let sum =
                |channel: usize| square.clone().map(|p| usize::from(p[channel])).sum::<usize>();
            *pixel = [0, 1, 2].map(|channel| (sum(channel) / (by * by)) as u8);
        }
        small
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        // Choosing the best filter for each row is slow in a dev build.
        encoder.set_filter(png::Filter::Sub);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, file)
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(path: &Path) -> io::Result<Self> {
        let mut reader = png::Decoder::new(io::Cursor::new(fs::read(path)?)).read_info()?;
        let (width, height) = reader.info().size();
        let mut picture = Self::black(width as usize, height as usize);
        reader.next_frame(picture.pixels.as_flattened_mut())?;
        Ok(picture)
    }
}

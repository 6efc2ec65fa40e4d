use arcade::{
    input::{Region, Target, TargetMap},
    palette::{self, Rgb},
};
use ratatui::buffer::{Buffer, Cell};

use super::{
    area::Area,
    ink::{self, Ink},
    text,
    theme::Theme,
};

/// A frame being drawn, with the regions of it that answer to the mouse.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: &'a mut TargetMap,
    clip: Area,
    pub theme: Theme<'a>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, targets: &'a mut TargetMap, theme: Theme<'a>) -> Self {
        let clip = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        Self { buffer, targets, clip, theme }
    }

    /// All that can be drawn on.
    pub fn area(&self) -> Area {
        self.clip
    }

    pub fn clipped(&mut self, area: Area) -> Canvas<'_> {
        let clip = self.clip.overlap(area);
        Canvas { buffer: self.buffer, targets: self.targets, clip, theme: self.theme }
    }

    pub fn add_region(&mut self, area: Area, region: Region) {
        self.targets.add(area.overlap(self.clip).into(), region);
    }

    pub fn add_button(&mut self, area: Area, target: Target) {
        self.add_region(area, Region::Button(target));
    }

    /// Dims all that has been drawn, and takes it away from the mouse.
    pub fn dim(&mut self) {
        self.targets.clear();
        if self.theme.depth.has_shades() {
            for cell in &mut self.buffer.content {
                ink::recolour(cell, |old| ink::to_terminal(old.mix(palette::WELL, 0.55)));
            }
        }
    }

    /// Swaps ink and ground, which any terminal can show.
    pub fn highlight(&mut self, area: Area) {
        for (x, y) in area.points() {
            self.cell(x, y)
                .into_iter()
                .for_each(|cell| cell.modifier.toggle(ratatui::style::Modifier::REVERSED));
        }
    }

    pub(super) fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.clip.contains(x, y).then(|| &mut self.buffer[(x as u16, y as u16)])
    }

    pub fn put(&mut self, x: i32, y: i32, symbol: char, ink: Ink) {
        if let Some(cell) = self.cell(x, y) {
            cell.set_char(symbol).set_style(ink.0);
        }
    }

    pub fn pattern(&mut self, area: Area, symbol: char, ink: Ink) {
        area.overlap(self.clip).points().for_each(|(x, y)| self.put(x, y, symbol, ink));
    }

    pub fn fill(&mut self, area: Area, ground: Rgb) {
        self.pattern(area, ' ', Ink::of(palette::TEXT).on(ground));
    }

    /// Writes from the left of an area's first row. Returns what is left of the row.
    pub fn write(&mut self, area: Area, words: &str, ink: Ink) -> Area {
        let mut rest = Area { height: area.height.min(1), ..area };
        let words = text::shortened(words, area.width);
        let place = rest.take_left(text::width(&words));
        let seen = place.overlap(self.clip);
        if seen.width > 0 && seen.height > 0 {
            let words: String = words.chars().skip((seen.x - place.x) as usize).collect();
            self.buffer.set_stringn(seen.x as u16, seen.y as u16, words, seen.width as _, ink.0);
        }
        rest
    }

    /// Writes up to the right of an area's first row. Returns what is left of the row.
    pub fn write_right(&mut self, mut area: Area, words: &str, ink: Ink) -> Area {
        self.write(area.take_right(text::width(words)), words, ink);
        area
    }

    pub fn write_centred(&mut self, area: Area, words: &str, ink: Ink) {
        self.write(area.narrowed(text::width(words)), words, ink);
    }

    /// Writes as many lines as it takes, and cuts them off the top of the area.
    pub fn paragraph(&mut self, area: &mut Area, words: &str, ink: Ink) {
        for line in text::wrap(words, area.width) {
            self.write(area.take_top(1), line, ink);
        }
    }

    pub fn centred_paragraph(&mut self, area: &mut Area, words: &str, ink: Ink) {
        for line in text::wrap(words, area.width) {
            self.write_centred(area.take_top(1), line, ink);
        }
    }

    /// Dark words on a bright ground, in the middle of a row.
    pub fn pill(&mut self, row: Area, words: &str, ground: Rgb) {
        let ink = Ink::of(palette::WELL).on(ground).bold().marked();
        self.write_centred(row, &format!(" {words} "), ink);
    }

    /// A rounded line through the area's outermost cells.
    pub fn border(&mut self, area: Area, ink: Ink) {
        let (left, top, right, bottom) = (area.x, area.y, area.right() - 1, area.bottom() - 1);
        for y in [top, bottom] {
            self.pattern(Area::new(left, y, area.width, 1), '─', ink);
        }
        for x in [left, right] {
            self.pattern(Area::new(x, top, 1, area.height), '│', ink);
        }
        let corners =
            [(left, top, '╭'), (right, top, '╮'), (left, bottom, '╰'), (right, bottom, '╯')];
        corners.into_iter().for_each(|(x, y, corner)| self.put(x, y, corner, ink));
    }

    /// A border with a title in its top edge. Returns the inside.
    pub fn titled_border(&mut self, area: Area, line: Rgb, title: &str, ink: Ink) -> Area {
        self.border(area, Ink::of(line));
        let padded = format!(" {title} ");
        let room = area.inset(1, 0);
        self.write_centred(
            room,
            if text::width(&padded) > room.width { title } else { &padded },
            ink,
        );
        area.inset(1, 1)
    }

    /// A row that is filled so far, from 0 to 1.
    pub fn bar(&mut self, mut row: Area, fraction: f32, colour: Rgb) {
        let filled = row.take_left((fraction * row.width as f32).round() as i32);
        self.pattern(filled, '━', Ink::of(colour));
        self.pattern(row, '─', Ink::of(palette::WALL));
    }
}

//! Takes each frame of a clip from the app to the file, in small steps.

use std::{mem, time::Duration};

use arcade::{App, share::CLIP_FRAME};
use gif::EncodingError;

use super::{
    gif_file::{Changes, GifFile},
    palette::Palette,
    rasteriser::Rasteriser,
};
use crate::{canvas::Canvas, frame::Frame, screens};

const SIZE: [u16; 2] = [640, 480];
/// What is taken of each frame on the screen, whose own painting needs the rest.
const SLICE: Duration = Duration::from_millis(8);

/// A frontend keeps one, and gives it a little of each frame's time.
#[derive(Debug, Default)]
pub struct ClipMaker(Option<Box<Work>>);

#[derive(Debug)]
struct Work {
    /// Which of the player's requests this answers.
    take: u32,
    canvas: Canvas,
    rasteriser: Rasteriser,
    file: GifFile,
    next: Step,
}

#[derive(Debug)]
enum Step {
    Paint,
    Draw,
    ChooseColours(Changes),
    Index(Changes, Palette),
    Compress(gif::Frame<'static>),
}

impl ClipMaker {
    /// Works on the picture that the player has asked for, if any, until the time `spent` on this
    /// frame has passed a few milliseconds. The app hands the finished file out as a request to save it.
    pub fn work(&mut self, app: &mut App, mut spent: impl FnMut() -> Duration) {
        loop {
            let Some(take) = app.clip_take() else { return self.0 = None };
            if let Err(cause) = self.step(app, take) {
                app.finish_clip(Err(cause.to_string()));
            }
            if spent() >= SLICE {
                return;
            }
        }
    }

    /// What is being drawn, for a test to compare with another renderer.
    pub fn frame(&self) -> Option<&Frame> {
        self.0.as_ref().map(|work| work.canvas.frame())
    }

    fn step(&mut self, app: &mut App, take: u32) -> Result<(), EncodingError> {
        let mut work = match self.0.take() {
            Some(work) if work.take == take => work,
            _ => Box::new(Work::new(take)?),
        };
        work.next = match mem::replace(&mut work.next, Step::Paint) {
            Step::Paint => {
                work.paint(app);
                Step::Draw
            }
            Step::Draw if work.rasteriser.draw_tile(work.canvas.frame()) => Step::Draw,
            Step::Draw => Step::ChooseColours(work.file.changes(work.rasteriser.pixels())),
            Step::ChooseColours(changes) => {
                let palette = changes.palette();
                Step::Index(changes, palette)
            }
            Step::Index(changes, palette) => Step::Compress(changes.frame(&palette)),
            Step::Compress(frame) => {
                work.file.add(frame)?;
                if !app.next_clip_frame() {
                    app.finish_clip(Ok(work.file.finish()?));
                    return Ok(());
                }
                Step::Paint
            }
        };
        self.0 = Some(work);
        Ok(())
    }
}

impl Work {
    fn new(take: u32) -> Result<Self, EncodingError> {
        Ok(Self {
            take,
            canvas: Canvas::default(),
            rasteriser: Rasteriser::new(SIZE.map(usize::from)),
            file: GifFile::new(SIZE, CLIP_FRAME)?,
            next: Step::Paint,
        })
    }

    fn paint(&mut self, app: &App) {
        self.paint_once(app);
        if self.canvas.is_atlas_full() {
            // The atlas starts again, so the same triangles may now show other pictures.
            self.rasteriser = Rasteriser::new(SIZE.map(usize::from));
            self.paint_once(app);
        }
        self.rasteriser.begin(self.canvas.frame());
    }

    fn paint_once(&mut self, app: &App) {
        self.canvas.begin(SIZE.map(u32::from));
        screens::paint_clip(app, &mut self.canvas);
        self.canvas.finish(false);
    }
}

//! The arcade as the page's scripts see it: its time, storage, picture and sound.

use std::{mem, panic, time::Duration};

use arcade::{
    App, Platform,
    input::{Gamepads, Surface, Wheel},
    palette::Rgb,
    play,
    profile::Profile,
    store::{JobQueue, Store},
    text::Language,
};
use arcade_audio::{Mixer, SampleRate};
use arcade_paint::{AppPainter, ClipMaker, Description};
use grid_core::Named;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use crate::{
    browser::{self, FileMap, Renderer},
    storage::PageFiles,
};

const ROOM_POLL_MS: u32 = 16;
const TOAST_POLL_MS: u32 = 250;

#[wasm_bindgen]
#[derive(Debug)]
pub struct Arcade {
    pub(crate) app: App,
    store: Store,
    jobs: JobQueue,
    pub(crate) painter: AppPainter,
    clip_maker: ClipMaker,
    pub(crate) description: Description,
    mixer: Option<Mixer>,
    pub(crate) gamepads: Gamepads,
    pub(crate) wheel: Wheel,
    toast: Option<String>,
    /// Whether the picture may have changed since the last frame.
    #[wasm_bindgen(js_name = needsFrame)]
    pub needs_frame: bool,
    updated_at: f64,
    drawn_at: f64,
}

/// Starting, and the passing of time.
#[wasm_bindgen]
impl Arcade {
    /// It reads and writes `files`, so it must be called in a transaction.
    #[wasm_bindgen(constructor)]
    pub fn new(
        files: FileMap,
        locales: Vec<String>,
        asked_language: &str,
        page_url: String,
        seconds_ahead_of_utc: i32,
        entropy: u64,
    ) -> Self {
        // Left alone, a panic reaches the page as the one word "unreachable".
        panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let (mut store, jobs) = (Store::new(PageFiles(files)), JobQueue::default());
        let platform = Platform {
            profile: Profile::load(&mut store),
            storage: Box::new(jobs.clone()),
            clock: browser::now,
            time_zone: Offset::from_seconds(seconds_ahead_of_utc)
                .map_or(TimeZone::UTC, TimeZone::fixed),
            locales,
            entropy,
            surface: Surface::Page,
            page_url: Some(page_url),
        };
        let now = browser::milliseconds_running();
        let mut app = App::new(platform, Language::from_name(asked_language).ok());
        app.socket().restore(browser::read_for_tab(browser::TICKET).unwrap_or_default());
        Self {
            app,
            store,
            jobs,
            painter: AppPainter::default(),
            clip_maker: ClipMaker::default(),
            description: Description::default(),
            mixer: None,
            gamepads: Gamepads::default(),
            wheel: Wheel::default(),
            toast: None,
            needs_frame: true,
            updated_at: now,
            drawn_at: now,
        }
    }

    /// Brings the arcade up to the present.
    pub fn update(&mut self) {
        let elapsed = take_time_since(&mut self.updated_at);
        self.needs_frame |= self.app.is_moving();
        self.app.update(elapsed);
        self.gamepads.wait(elapsed);
        self.needs_frame |= self.app.is_moving();
        self.needs_frame |= mem::replace(&mut self.toast, self.app.toast()) != self.toast;
    }

    /// A room and a toast need updates even while nothing is drawn.
    #[wasm_bindgen(js_name = millisecondsToUpdate)]
    pub fn milliseconds_to_update(&mut self) -> Option<u32> {
        let for_toast = self.toast.as_ref().map(|_| TOAST_POLL_MS);
        self.app.socket().is_in_use().then_some(ROOM_POLL_MS).or(for_toast)
    }

    #[wasm_bindgen(getter)]
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    #[wasm_bindgen(getter)]
    pub fn language(&self) -> String {
        self.app.language().name().into()
    }

    #[wasm_bindgen(getter, js_name = isFullScreen)]
    pub fn is_full_screen(&self) -> bool {
        self.app.settings().full_screen
    }

    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen(&mut self) {
        self.change().toggle_full_screen();
    }

    #[wasm_bindgen(js_name = reduceMotion)]
    pub fn reduce_motion(&mut self, is_wished: bool) {
        self.change().follow_wish_for_less_motion(is_wished);
    }

    #[wasm_bindgen(getter, js_name = hasJobs)]
    pub fn has_jobs(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Must be called in a transaction. It begins no job once `milliseconds` have passed.
    #[wasm_bindgen(js_name = runJobs)]
    pub fn run_jobs(&mut self, milliseconds: f64) {
        let end = browser::milliseconds_running() + milliseconds;
        while self.jobs.run_next(&mut self.store) && browser::milliseconds_running() < end {}
    }

    /// The app, for something that may change its picture.
    pub(crate) fn change(&mut self) -> &mut App {
        self.update();
        self.needs_frame = true;
        &mut self.app
    }
}

/// The picture, its description and the sound.
#[wasm_bindgen]
impl Arcade {
    pub fn draw(&mut self, renderer: &Renderer, width: u32, height: u32, density: f32) {
        self.painter.set_density(density);
        let elapsed = take_time_since(&mut self.drawn_at);
        let start = self.drawn_at;
        self.clip_maker.work(&mut self.app, || take_time_since(&mut { start }));
        let frame = self.painter.paint(&self.app, [width, height], elapsed);
        renderer.fit_atlas(frame.atlas_side);
        for patch in &frame.atlas_patches {
            let ([x, y], [width, height]) = (patch.corner, patch.size);
            renderer.patch_atlas(x, y, width, height, patch.texels.as_flattened());
        }
        let Rgb(red, green, blue) = frame.clear_colour;
        renderer.draw(&[red, green, blue], frame.vertex_bytes(), &frame.indices);
        self.needs_frame = frame.is_moving || self.app.is_moving();
    }

    /// For a renderer that has lost its atlas.
    #[wasm_bindgen(js_name = paintAfresh)]
    pub fn paint_afresh(&mut self) {
        (self.painter, self.needs_frame) = (AppPainter::default(), true);
    }

    /// The last frame's `Description` as JSON, unless it is the same as before.
    pub fn describe(&mut self) -> Option<String> {
        let description = Description::of(&self.app, &self.painter.frame().targets);
        let has_changed = mem::replace(&mut self.description, description) != self.description;
        has_changed.then(|| serde_json::to_string(&self.description).ok())?
    }

    /// Tells the mixer what should sound, and returns whether anything does. `hertz` is the
    /// speaker's rate, while it is running.
    pub fn listen(&mut self, hertz: Option<u32>) -> bool {
        // They are taken even with no speaker, or they would all sound when it starts.
        let effects: Vec<_> = self.app.take_sounds().collect();
        if let Some(buzz) = arcade::vibration(&effects, self.app.settings()) {
            // A browser with nothing to vibrate has no such function.
            let _ = browser::vibrate(buzz.as_millis() as u32);
        }
        let Some(rate) = hertz.map(SampleRate::nearest) else { return false };
        self.mixer.take_if(|mixer| mixer.rate() != rate);
        let mixer = self.mixer.get_or_insert_with(|| Mixer::new(rate));
        mixer.set_volumes(self.app.settings().music, self.app.settings().effects);
        mixer.set_tune(self.app.tune());
        effects.into_iter().for_each(|effect| mixer.play(effect));
        !mixer.is_silent()
    }

    /// Fills both channels with the next samples.
    pub fn mix(&mut self, left: &mut [f32], right: &mut [f32]) {
        if let Some(mixer) = &mut self.mixer {
            mixer.fill_apart(left, right);
        }
    }
}

/// Plays a replay through, as `grid-arcade verify` does, and returns the checksum that it ends with.
#[wasm_bindgen]
pub fn verify(replay_json: &str) -> Result<u64, JsError> {
    Ok(play::resume(replay_json)?.header().checksum)
}

/// Moves `moment` on to now.
fn take_time_since(moment: &mut f64) -> Duration {
    let before = mem::replace(moment, browser::milliseconds_running());
    Duration::try_from_secs_f64((*moment - before) / 1e3).unwrap_or_default()
}

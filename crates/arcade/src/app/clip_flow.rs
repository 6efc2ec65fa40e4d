//! How an animated picture is made. The app plays its frames, and a painter draws and encodes them.

use grid_core::Ticks;

use super::{application::App, exhibits::ClipJob, navigator::Navigator, play_view::PlayView};
use crate::{
    input::Step,
    menu::{PageId, SharingPage},
    request::Request,
    share::{Clip, Shared},
    store::Notice,
};

impl App {
    /// While a picture is being made, a number that tells it from earlier ones.
    pub fn clip_take(&self) -> Option<u32> {
        let Some(PageId::Sharing(SharingPage::Clip { percent_done: Some(_), .. })) =
            self.navigator.layers.page_id()
        else {
            return None;
        };
        Some(self.navigator.exhibits.takes)
    }

    /// What the picture's present frame shows.
    pub fn clip_view(&self) -> Option<PlayView<'_>> {
        let job = self.navigator.exhibits.clip.as_ref()?;
        Some(PlayView::plain(&*job.clip.viewer, &self.controller, self.language()))
    }

    /// Goes on to the picture's next frame, if it has one.
    pub fn next_clip_frame(&mut self) -> bool {
        let Navigator { exhibits, preferences, .. } = &mut self.navigator;
        let Some(ClipJob { clip, .. }) = &mut exhibits.clip else { return false };
        let goes_on = clip.advance(&preferences.settings);
        let percent = clip.percent_done();
        self.navigator.show_clip(Some(percent));
        goes_on
    }

    /// Hands the file out as a [`Request`], or tells why there is none.
    pub fn finish_clip(&mut self, gif: Result<Vec<u8>, String>) {
        let navigator = &mut self.navigator;
        let Some(ClipJob { clip, file_stem }) = &navigator.exhibits.clip else { return };
        let name = format!("{file_stem}-{}s.gif", clip.span()[0].0 / Ticks::from_secs(1).0);
        match gif {
            Ok(bytes) => navigator.request(Request::Save { name, bytes }),
            Err(cause) => navigator.tell(cause),
        }
        navigator.reset_clip(None);
    }
}

impl Navigator {
    pub(super) fn open_clip(&mut self, replay: &Shared, start: Ticks) {
        let Shared::Replay { json, .. } = replay else { return };
        match Clip::new(json, start) {
            Ok(clip) => {
                self.open(clip_page(&clip, None));
                self.exhibits.clip = Some(ClipJob { clip, file_stem: replay.file_stem() });
            }
            Err(cause) => self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }),
        }
    }

    pub(super) fn start_clip(&mut self) {
        self.exhibits.takes += 1;
        self.show_clip(Some(0));
    }

    /// Gives up any picture that is being made, and goes back to the start, which `step` may move.
    pub(super) fn reset_clip(&mut self, step: Option<Step>) {
        let Some(ClipJob { clip, .. }) = &mut self.exhibits.clip else { return };
        match step {
            Some(step) => clip.shift(step),
            None => clip.rewind(),
        }
        self.show_clip(None);
    }

    fn show_clip(&mut self, percent_done: Option<u32>) {
        if let Some(job) = &self.exhibits.clip {
            self.replace_page(clip_page(&job.clip, percent_done));
        }
    }
}

fn clip_page(clip: &Clip, percent_done: Option<u32>) -> PageId {
    PageId::Sharing(SharingPage::Clip {
        setup: clip.viewer.setup(),
        span: clip.span(),
        percent_done,
    })
}

//! How the navigator offers a game to others, and opens what they have sent.

use grid_core::{Named, Ticks};

use super::{layers::Layer, navigator::Navigator};
use crate::{
    game_id::GameId,
    input::Step,
    menu::{PageId, SharingCommand, SharingPage},
    online,
    play::{self, OnScreen, Player, Setup},
    request::Request,
    share::{self, Fumen, Offer, Pasted, Refusal, Shared},
    store::Notice,
};

impl Navigator {
    /// Opens the page that offers it.
    pub(super) fn share(&mut self, shared: Shared) {
        self.offer(vec![shared], None);
    }

    /// Offers the replay in the viewer, whose animated picture would start where that stands.
    pub(super) fn share_replay(&mut self) {
        let Some(viewer) = self.layers.viewer_mut() else { return };
        let replay = Shared::Replay { setup: viewer.setup(), json: viewer.snapshot()().into() };
        let now = viewer.timeline().now;
        self.offer(replay.with_parts(), Some(now));
    }

    /// The error is in the player's language.
    pub(super) fn open_text(&mut self, text: &str) -> Result<(), String> {
        if online::names_a_room(text) {
            return self.open_room(text);
        }
        let opened = share::read(text).and_then(|pasted| self.page_for(pasted));
        let (page, board) = opened.map_err(|it| it.message(self.preferences.language()))?;
        self.make_room();
        // There is one board, so an earlier page of this kind must go.
        while self.layers.depth() > 1 {
            self.layers.pop();
        }
        self.toasts.drop_answer();
        self.exhibits.received = board;
        self.open(PageId::Sharing(page));
        Ok(())
    }

    pub(super) fn run_sharing(&mut self, command: SharingCommand, step: Step) {
        match command {
            SharingCommand::ShareGame => self.share_game(),
            SharingCommand::SaveFile(shared) => {
                if let Some((name, text)) = shared.file() {
                    self.request(Request::Save { name, bytes: text.into() });
                }
            }
            SharingCommand::Watch(json) => match play::watch(&json) {
                Ok(viewer) => self.layers.push(Layer::Replay(viewer)),
                Err(cause) => self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }),
            },
            SharingCommand::PlayDeal(setup, seed) => {
                if let Err(cause) = self.start(&*setup, Some(seed), Player::Person) {
                    self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
                }
            }
            SharingCommand::TurnFumen => self.turn_fumen(step),
            SharingCommand::OpenClip(replay, start) => self.open_clip(&replay, start),
            SharingCommand::ShiftClip => self.reset_clip(Some(step)),
            SharingCommand::StopClip => self.reset_clip(None),
            SharingCommand::MakeClip => self.start_clip(),
        }
    }

    /// A finished game or a match leads with its replay, and any other game with its deal.
    fn share_game(&mut self) {
        let Some(current) = self.layers.game() else { return };
        let game = &current.game;
        let replay = Shared::Replay { setup: game.setup(), json: game.snapshot()().into() };
        let mut all = replay.with_parts();
        if all.len() > 1 && game.actions() == 0 {
            all.remove(0);
        } else if all.len() > 1 && current.finished.is_none() {
            all.swap(0, 1);
        }
        // The picture of a game that goes on would show its board with the clock stopped.
        self.offer(all, current.finished.as_ref().map(|_| game.now()));
    }

    fn offer(&mut self, all: Vec<Shared>, clip_start: Option<Ticks>) {
        let page_url = self.preferences.page_url.as_deref();
        let offers = all.into_iter().map(|shared| Offer::new(shared, page_url)).collect();
        self.open(PageId::Sharing(SharingPage::Offers { offers, shown: 0, clip_start }));
    }

    /// The page that says what it is, and the board to show there.
    fn page_for(
        &self,
        pasted: Pasted,
    ) -> Result<(SharingPage, Option<Box<dyn OnScreen>>), Refusal> {
        Ok(match pasted {
            Pasted::Shared(shared) => {
                let (language, mut verdict) = (self.preferences.language(), None);
                let (board, outcome) = match &shared {
                    Shared::Replay { json, .. } => {
                        let end = play::resume(json).map_err(Refusal::unplayable)?;
                        let outcome = end.outcome();
                        verdict = end.match_result(language).map(|result| result.words());
                        (end as Box<dyn OnScreen>, Some(outcome))
                    }
                    _ => (self.sample(&**shared.setup(), shared.seed())?, None),
                };
                let goal = verdict.unwrap_or_else(|| board.hud(language).goal);
                (SharingPage::Received { shared, goal, outcome }, Some(board))
            }
            Pasted::Fumen(fumen) => {
                let board = self.fumen_board(&fumen, 1);
                (SharingPage::Fumen { fumen, page: 1 }, board)
            }
            Pasted::Seed(seed) => {
                let setup = GameId::ALL[0].presets().swap_remove(0);
                (SharingPage::Seed { seed, setup }, None)
            }
        })
    }

    fn turn_fumen(&mut self, step: Step) {
        let Some(PageId::Sharing(SharingPage::Fumen { fumen, page })) =
            self.layers.page_id().cloned()
        else {
            return;
        };
        let page = step.wrapping(page - 1, fumen.page_count()) + 1;
        self.exhibits.received = self.fumen_board(&fumen, page);
        self.replace_page(PageId::Sharing(SharingPage::Fumen { fumen, page }));
    }

    fn fumen_board(&self, fumen: &Fumen, page: usize) -> Option<Box<dyn OnScreen>> {
        self.sample(&*fumen.setup(page).ok()?, None).ok()
    }

    /// A game of the setup, but never the `dealt` one, which could be studied with the clock stopped.
    pub(super) fn sample(
        &self,
        setup: &dyn Setup,
        dealt: Option<u64>,
    ) -> Result<Box<dyn OnScreen>, Refusal> {
        let seed = dealt.map_or(0, |seed| !seed);
        let game = setup.start(seed, Player::Person, &self.preferences.settings);
        // A game would be shown being dealt, but its replay has the board ready.
        Ok(play::watch(&game.map_err(Refusal::unplayable)?.snapshot()())
            .map_err(Refusal::unplayable)?)
    }
}

//! The dialogs that cover a game.

use grid_core::{LevelNumber, Stars, Status};

use super::{Command, Context, Layout, Look, Page, Screen};
use crate::{
    catalogue::Goal,
    stage::{Playing, Stage},
    store::{Outcome, Ranking, StoredName},
    table::Stat,
    text::{self, Phrase},
};

/// A game that has been handed to the store.
#[derive(Debug)]
pub(crate) struct Finished {
    pub outcome: Outcome,
    pub replay: StoredName,
}

impl Finished {
    /// The game's place among the records, from 1.
    pub(crate) fn place(&self, shelf: &super::Shelf) -> Option<usize> {
        let best = shelf.records.get(&self.outcome.game)?.best(&self.outcome.category);
        best.iter().position(|record| record.replay == self.replay).map(|index| index + 1)
    }
}

impl Context<'_> {
    pub(super) fn paused(&self) -> Page {
        let mut page = self.dialog(Phrase::Paused);
        page.add(self.button(Phrase::Resume, Command::Back).look(Look::Primary));
        page.add(self.link(Phrase::NewGame, Screen::ConfirmRestart));
        if let Some(setup) = self.playing.map(Stage::setup) {
            page.subtitle = setup.title(self.language);
            if setup.mode().goal == Goal::Endless {
                page.add(self.button(Phrase::FinishGame, Command::Finish));
            }
            page.add(self.link(Phrase::HowToPlay, Screen::Guide(setup.game())));
        }
        page.add(self.link(Phrase::Settings, Screen::Settings));
        let is_kept = self.playing.is_some_and(|playing| !playing.is_untouched());
        page.add(
            self.button(if is_kept { Phrase::SaveAndLeave } else { Phrase::Leave }, Command::Leave),
        );
        page
    }

    pub(super) fn confirm_restart(&self) -> Page {
        let mut page = self.dialog(Phrase::ConfirmNewGame);
        page.subtitle = self.say(Phrase::ThisGameIsLost).into();
        page.add_row([
            self.button(Phrase::NewGame, Command::Restart),
            self.button(Phrase::Cancel, Command::Back),
        ]);
        page
    }

    pub(super) fn ended(&self) -> Page {
        let (Some(playing), Some(finished)) = (self.playing, self.finished) else {
            return self.paused();
        };
        let (outcome, setup) = (&finished.outcome, playing.setup());
        let mut page = self.dialog(match (outcome.status, setup.mode().goal) {
            (Status::Lost, _) => Phrase::GameOver,
            (Status::Playing, _) | (_, Goal::Score) => Phrase::WellPlayed,
            (Status::Won, _) => Phrase::YouWin,
        });
        let summary = playing.summary(self.language);
        page.subtitle = summary.reason.map(|reason| self.say(reason)).unwrap_or_default().into();
        page.stars = (setup.mode().goal == Goal::Campaign && outcome.stars != Stars::None)
            .then_some(outcome.stars);
        page.facts = self.headline_facts(outcome);
        page.facts.extend(summary.facts);
        page.facts.push(Stat::new(self.say(Phrase::Seed), playing.header().seed.to_string()));
        match finished.place(self.shelf) {
            Some(1) => page.cheer = Some(self.say(Phrase::NewRecord).into()),
            Some(place) => page.facts.push(Stat::new(self.say(Phrase::Place), format!("#{place}"))),
            None if outcome.assisted => {
                page.facts.push(Stat::new(self.say(Phrase::Records), self.say(Phrase::NotCounted)));
            }
            None => {}
        }
        self.add_ways_on(&mut page, playing, outcome);
        page
    }

    /// The figure that the game is ranked by comes first.
    fn headline_facts(&self, outcome: &Outcome) -> Vec<Stat> {
        let score = Stat::new(self.say(Phrase::Score), self.language.number(outcome.score));
        let time = |text| Stat::new(self.say(Phrase::Time), text);
        match outcome.ranking {
            Ranking::Score => vec![score, time(text::clock(outcome.time))],
            Ranking::Time => vec![time(text::stopwatch(outcome.time)), score],
        }
    }

    fn add_ways_on(&self, page: &mut Page, playing: &dyn Playing, outcome: &Outcome) {
        let records = self.records_of(outcome.game);
        let next_level = (outcome.category.level.map(LevelNumber::next))
            .filter(|&next| outcome.game.is_open(next, &records))
            .and_then(|next| outcome.game.level(next))
            .map(|setup| self.button(Phrase::NextLevel, Command::Start(setup)));
        let again = self.button(Phrase::PlayAgain, Command::Restart);
        let undo = (playing.setup().mode().allows_undo && outcome.status == Status::Lost)
            .then(|| self.button(Phrase::Undo, Command::Undo));

        let mut likeliest: Vec<_> = next_level.into_iter().chain([again]).collect();
        if outcome.status != Status::Won {
            likeliest.reverse();
        }
        likeliest[0].look = Look::Primary;
        page.add_row(likeliest.into_iter().chain(undo));
        page.add_row([
            self.button(Phrase::SameDeal, Command::RestartSameDeal),
            self.button(Phrase::WatchReplay, Command::WatchLast),
            self.button(Phrase::Menu, Command::Leave),
        ]);
    }

    fn dialog(&self, title: Phrase) -> Page {
        Page::new(Layout::Dialog, self.say(title), self.playing.map(|game| game.setup().game()))
    }
}

//! How the navigator seats people, starts their match, and gives each a device.

use std::{iter, mem};

use arcade_match::{PlayerName, Who};
use grid_core::{
    Named,
    matches::{Seat, Skill},
};

use super::navigator::Navigator;
use crate::{
    game_kit::StartError,
    input::{Half, Key, PadId, SeatDevice, Seating, Step, Surface, Trigger},
    menu::{Capacity, MatchPlan, PageId, TogetherCommand, TogetherPage},
    play::{MatchSetup, Player, Setup},
    settings::{LineUp, SeatChoice, Sitter, Wins},
    sound::Effect,
    store::Notice,
    text::Phrase,
};

impl Navigator {
    pub(super) fn run_together(&mut self, command: TogetherCommand, step: Step) {
        match command {
            TogetherCommand::Start(plan, line_up) => {
                let setup = plan.seated(&line_up, &self.preferences.settings);
                let seating = line_up.seating(setup.is_by_turns());
                self.set_line_up(line_up);
                self.start_match(&setup);
                self.seating = seating;
            }
            TogetherCommand::Step { back, forward } => {
                self.set_line_up(if step == Step::Back { back } else { forward })
            }
            TogetherCommand::Settle(line_up) => {
                self.layers.pop();
                self.set_line_up(line_up);
                self.focus_on_start();
            }
            TogetherCommand::ChangeSeats => self.change_seats(),
            TogetherCommand::UseKeyboard => {
                if let Some((seat, half)) = self.seating.waiting().zip(self.seating.free_half()) {
                    self.seating.hand(seat, SeatDevice::Keys(half));
                    self.rebuild_page();
                    self.focus_on_start();
                }
            }
            TogetherCommand::RaceFile(_) if self.layers.is_loading => {}
            TogetherCommand::RaceFile(file) => {
                self.layers.is_loading = true;
                self.storage.race_ghost(file);
            }
            TogetherCommand::RaceText(json) => match MatchSetup::against_ghost(&json) {
                Ok(setup) => self.start_match(&setup),
                Err(cause) => self.toasts.add(Notice::CannotOpen { cause: cause.to_string() }),
            },
        }
    }

    /// A device that has no seat takes one. Returns whether the press is spent.
    pub(super) fn press_on_seat_page(&mut self, trigger: Trigger, pad: PadId) -> bool {
        let Some(PageId::Together(plan, page @ (TogetherPage::Seats | TogetherPage::Add))) =
            self.layers.page_id()
        else {
            return false;
        };
        let is_asking_who = matches!(page, TogetherPage::Add);
        let capacity = Capacity::of(&plan.setup, &self.equipment, self.preferences.surface);
        let mut line_up = capacity.fit(&self.preferences.settings.line_up);
        let seating = capacity.seating(&line_up);
        let Some(device) = SeatDevice::called_by(trigger, pad) else {
            // Somebody who is trying their keys does not mean to close the page.
            return trigger == Trigger::Key(Key::Q) && seating.is_keyboard_split();
        };
        if seating.owner(device).is_some() {
            return false;
        }
        match capacity.join(&mut line_up, device, self.preferences.language()) {
            Ok(()) => {
                if is_asking_who {
                    self.layers.pop();
                }
                self.sounds.push(Effect::Confirm);
                self.set_line_up(line_up);
                self.focus_on_start();
                true
            }
            // It can still work the page.
            Err(why) => {
                self.tell(why);
                false
            }
        }
    }

    pub(super) fn rebuild_seat_page(&mut self) {
        if matches!(self.layers.page_id(), Some(PageId::Together(..))) {
            self.rebuild_page();
        }
    }

    pub(super) fn note_boards_abreast(&mut self, boards: Option<usize>) {
        if boards.is_some() && mem::replace(&mut self.equipment.boards_abreast, boards) != boards {
            self.rebuild_seat_page();
        }
    }

    /// With no text, the seat has its usual name again. The error is in the player's language.
    pub(super) fn rename_seat(
        &mut self,
        mut line_up: LineUp,
        index: usize,
        typed: &str,
    ) -> Result<(), String> {
        line_up.seats[index].name = self.player_name(typed)?;
        self.set_line_up(line_up);
        Ok(())
    }

    pub(super) fn player_name(&self, typed: &str) -> Result<Option<PlayerName>, String> {
        let refusal =
            |_| self.preferences.language().count(Phrase::PlayerNameRule, PlayerName::MAX_CHARS);
        let name = Some(typed.trim()).filter(|name| !name.is_empty());
        name.map(str::parse).transpose().map_err(refusal)
    }

    /// In a terminal, someone who has no keys would wait for a gamepad for ever.
    pub(super) fn check_keys_for_all(&self, setup: &dyn Setup) -> Result<(), StartError> {
        let people = MatchSetup::of(setup)
            .filter(|it| !it.is_by_turns())
            .map_or(1, |it| it.local_seats().count());
        if people > Half::BOTH.len() && self.preferences.surface == Surface::Terminal {
            return Err(self.preferences.language().say(Phrase::SeatsKeyboardFull).into());
        }
        Ok(())
    }

    /// For a game that has just been dealt. In a rematch all keep what they have.
    pub(super) fn seat_people(&mut self) {
        let setup = self.open_match();
        let seats: Vec<Seat> = setup.iter().flat_map(MatchSetup::local_seats).collect();
        if !self.seating.seats().eq(seats.iter().copied()) {
            self.seating = self.usual_seating(seats, setup.is_some_and(|it| it.is_by_turns()));
        }
    }

    /// For a game that is resumed. If its people are those of the line-up, they have their devices back.
    pub(super) fn seat_people_again(&mut self) {
        self.seating = Seating::default();
        self.seat_people();
        let Some(setup) = self.open_match() else { return };
        let capacity = Capacity::of(&setup, &self.equipment, self.preferences.surface);
        let remembered = capacity.seating(&capacity.fit(&self.preferences.settings.line_up));
        if remembered.seats().eq(setup.local_seats()) {
            self.seating = remembered;
        }
    }

    /// The halves of the keyboard, and then gamepads. By turns, those who would need more pass it round.
    fn usual_seating(&self, seats: Vec<Seat>, is_by_turns: bool) -> Seating {
        let has_keys_for_all =
            seats.len() <= Half::BOTH.len() && self.equipment.in_hand != SeatDevice::Pointer;
        let halves = Half::BOTH.into_iter().map(SeatDevice::Keys);
        let devices = halves.chain(iter::repeat(SeatDevice::Pad(None)));
        let devices = devices
            .map(|own| if is_by_turns && !has_keys_for_all { SeatDevice::Pointer } else { own });
        let mut seating = Seating::new(seats.into_iter().zip(devices), is_by_turns);
        self.equipment.pads.iter().for_each(|&pad| _ = seating.offer_pad(pad));
        seating
    }

    fn open_match(&self) -> Option<MatchSetup> {
        MatchSetup::of(&*self.layers.game()?.game.setup()).cloned()
    }

    fn start_match(&mut self, setup: &MatchSetup) {
        if let Err(cause) = self.start(setup, None, Player::Person) {
            self.toasts.add(Notice::CannotOpen { cause: cause.to_string() });
        }
    }

    fn change_seats(&mut self) {
        let Some(setup) = self.open_match() else { return };
        let line_up = self.line_up_of(&setup);
        self.leave();
        self.set_line_up(line_up);
        if !matches!(self.layers.page_id(), Some(PageId::Together(_, TogetherPage::Seats))) {
            self.open(PageId::Together(MatchPlan::new(setup), TogetherPage::Seats));
        }
    }

    /// The match may have come from the command line or from a save, and not from the line-up.
    fn line_up_of(&self, setup: &MatchSetup) -> LineUp {
        let remembered = &self.preferences.settings.line_up;
        let players = Seat::all(setup.players().len()).zip(setup.players());
        let seats = players.filter_map(|(seat, player)| {
            let sitter = match player.who {
                Who::Bot(skill) => Sitter::Bot(skill),
                Who::Program => Sitter::Bot(Skill::Best),
                _ => Sitter::Person(self.seating.device(seat)?),
            };
            let same = remembered.seats.get(seat.index()).filter(|it| it.name == player.name);
            let mut choice = same.cloned().unwrap_or_else(|| SeatChoice::new(sitter, 0));
            (choice.sitter, choice.name) = (sitter, player.name.clone());
            choice.colour = player.colour % SeatChoice::COLOURS;
            Some(choice)
        });
        let wins = Wins::ALL.iter().copied().find(|wins| wins.count() == setup.wins());
        LineUp { seats: seats.collect(), wins: wins.unwrap_or(remembered.wins) }
    }

    fn set_line_up(&mut self, line_up: LineUp) {
        self.change_settings(|settings| settings.line_up = line_up);
    }

    fn focus_on_start(&mut self) {
        self.layers.page_mut().map(|page| page.focus_on(0));
    }
}

//! How the app follows the devices: which is in hand, whose each is, and gamepads that come and go.

use super::{application::App, layers::Layer};
use crate::{
    game_kit::Gesture,
    input::{Input, PadEvent, PadId, SeatDevice, Trigger},
    menu::{PageId, ShownLines},
};

impl App {
    /// Whether the person who has this device is holding a key or a button down.
    pub fn is_down(&self, trigger: Trigger, device: SeatDevice) -> bool {
        self.controller.is_down(trigger, device)
    }

    pub(super) fn take_pad(&mut self, pad: PadId, event: PadEvent, shown: &ShownLines) {
        match event.plain() {
            Some(input) => {
                self.controller.pad = pad;
                self.take_input(input, shown);
                self.controller.pad = PadId::default();
            }
            None if event == PadEvent::Found => _ = self.find_pad(pad),
            None => self.lose_pad(pad, shown),
        }
        self.follow_seating();
    }

    /// Notes the device that a press is on. Returns whether the press was spent on taking a seat.
    pub(super) fn takes_seat(&mut self, trigger: Trigger) -> bool {
        let pad = self.controller.pad;
        if (matches!(trigger, Trigger::Button(_)) && self.find_pad(pad))
            || self.navigator.press_on_seat_page(trigger, pad)
        {
            self.controller.note(Input::Press(trigger));
            self.follow_seating();
            return true;
        }
        let before = self.navigator.equipment.in_hand;
        let is_in_menu = self.page().is_some() && !self.is_typing();
        self.navigator.equipment.note_press(trigger, pad, is_in_menu);
        if self.navigator.equipment.in_hand != before {
            self.navigator.rebuild_seat_page();
        }
        false
    }

    /// Takes the navigator's seating, and keeps a match paused while somebody has no gamepad.
    pub(super) fn follow_seating(&mut self) {
        let navigator = &mut self.navigator;
        self.controller.seating.clone_from(&navigator.seating);
        let is_running =
            matches!(navigator.layers.top(), Some(Layer::Game(it)) if !it.game.is_over());
        if is_running && navigator.seating.waiting().is_some() {
            navigator.pause(PageId::Paused);
        }
    }

    /// Tells the game what each person is playing with.
    pub(super) fn tell_devices(&mut self) {
        let (controller, navigator) = (&self.controller, &mut self.navigator);
        let Some(Layer::Game(current)) = navigator.layers.top_mut() else { return };
        if !controller.seating.is_shared() {
            return current.game.handle(Gesture::Using(controller.device), &mut navigator.sounds);
        }
        for seat in controller.seating.seats() {
            let using = Gesture::Using(controller.seat_device(seat));
            current.game.handle_seat(seat, using, &mut navigator.sounds);
        }
    }

    /// The buttons on screen are the first person's, and must not come and go as others press theirs.
    pub(super) fn keep_first_device(&mut self) {
        let is_playing = matches!(self.layers().top(), Some(Layer::Game(_)));
        if let Some(first) = self.controller.seating.first().filter(|_| is_playing) {
            self.controller.device = self.controller.seat_device(first);
        }
    }

    /// Returns whether it went to somebody who was waiting for one.
    fn find_pad(&mut self, pad: PadId) -> bool {
        let navigator = &mut self.navigator;
        if navigator.equipment.pads.insert(pad) {
            navigator.rebuild_seat_page();
        }
        let is_taken = navigator.layers.game().is_some() && navigator.seating.offer_pad(pad);
        if is_taken {
            navigator.rebuild_page();
        }
        is_taken
    }

    fn lose_pad(&mut self, pad: PadId, shown: &ShownLines) {
        self.controller.let_go_of(pad);
        let navigator = &mut self.navigator;
        navigator.equipment.lose_pad(pad);
        navigator.rebuild_seat_page();
        if navigator.layers.game().is_none() || !navigator.seating.is_shared() {
            self.route(Input::Interrupt, shown);
        } else if navigator.seating.lose_pad(pad) {
            navigator.rebuild_page();
        }
    }
}

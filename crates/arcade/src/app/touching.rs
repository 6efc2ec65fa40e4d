//! How the app takes mice and fingers.

use std::{mem, time::Duration};

use super::{application::App, layers::Layer, routing::AppAction};
use crate::{
    game_kit::Gesture,
    input::{
        Device, PointerAction, PointerId, Region, Target, TargetMap,
        touch::{Felt, Ground},
    },
};

impl App {
    /// Takes one thing that a mouse or a finger did. `targets` are those of the last frame drawn.
    pub fn point(&mut self, id: PointerId, action: PointerAction, targets: &TargetMap) {
        self.notice_new_page();
        for finger in [self.fingers.adrift(targets), self.pointers.adrift(targets)].concat() {
            self.cancel_finger(finger);
        }
        if let PointerAction::Press(_) = action {
            self.controller.device =
                if id == PointerId::Mouse { Device::Keyboard } else { Device::Touch };
            self.navigator.equipment.note_pointer(id);
            self.navigator.note_boards_abreast(targets.boards_abreast);
        }
        match id {
            PointerId::Mouse => self.point_as_mouse(id, action, targets),
            PointerId::Finger(finger) => self.point_finger(finger, action, targets),
        }
        self.notice_new_page();
    }

    /// How far a finger has scrolled the page, in logical units. With `None` it follows its focus.
    pub fn scroll(&self) -> Option<f32> {
        self.fingers.list().map(|list| list.scroll)
    }

    pub(super) fn update_fingers(&mut self, elapsed: Duration) {
        self.notice_new_page();
        self.fingers.update(elapsed);
        self.tell_devices();
        let navigator = &mut self.navigator;
        // Boards are read near the focus, so it is lent to the middle of the view.
        if let (Some(list), Some(page)) = (self.fingers.list(), navigator.layers.page_mut()) {
            let focus = mem::replace(&mut page.focus, list.middle_item(page.items.len()));
            navigator.last_boards.follow(page, &mut navigator.storage);
            page.focus = focus;
        }
    }

    /// Ends all that fingers are doing, with nothing chosen.
    pub(super) fn cancel_fingers(&mut self) {
        for finger in [self.fingers.ids(), self.pointers.finger_ids()].concat() {
            self.cancel_finger(finger);
        }
    }

    /// What a finger began on one page is not for the next.
    pub(super) fn notice_new_page(&mut self) {
        let (depth, title) = (self.depth(), self.page().map_or("", |page| &page.title));
        if (self.touched_page.0, &*self.touched_page.1) != (depth, title) {
            self.touched_page = (depth, title.into());
            self.fingers.leave_list();
            self.cancel_fingers();
        }
    }

    fn point_as_mouse(&mut self, id: PointerId, action: PointerAction, targets: &TargetMap) {
        let place = |app: &Self| (app.depth(), app.navigator.layers.is_loading);
        let before = place(self);
        if let Some(input) = self.pointers.read(id, action, targets) {
            self.input(input);
        }
        if let PointerAction::Press(point) = action
            && place(self) != before
        {
            self.pointers.page_changed_at(point);
        }
    }

    /// A game's buttons and the replay viewer answer to a finger as they do to a mouse.
    fn point_finger(&mut self, finger: u64, action: PointerAction, targets: &TargetMap) {
        let felt = match action {
            PointerAction::Press(point) => {
                self.cancel_finger(finger);
                let ground = match (self.navigator.layers.top(), targets.region_at(point)) {
                    (_, Some(Region::Button(Target::Control(_)))) => None,
                    (Some(Layer::Page(..)), _) => Some(Ground::Page),
                    (
                        Some(Layer::Game(_) | Layer::Tryout(_)),
                        None | Some(Region::Board { .. }),
                    ) => Some(Ground::Game),
                    _ => None,
                };
                if let Some(ground) = ground {
                    let felt = self.fingers.land(finger, point, ground, targets);
                    return self.take_felt(felt);
                }
                None
            }
            PointerAction::Move(point) => self.fingers.move_to(finger, point, targets),
            PointerAction::Release => self.fingers.lift(finger, targets),
            PointerAction::Cancel => self.fingers.cancel(finger),
            PointerAction::Leave => return,
        };
        self.take_felt(felt);
        self.point_as_mouse(PointerId::Finger(finger), action, targets);
    }

    fn cancel_finger(&mut self, finger: u64) {
        self.point_finger(finger, PointerAction::Cancel, &TargetMap::default());
    }

    fn take_felt(&mut self, felt: Option<Felt>) {
        match felt {
            Some(Felt::Input(input)) => self.route(input, &Default::default()),
            Some(Felt::Touch(touch)) => self.act(AppAction::Play(Gesture::Touch(touch))),
            None => {}
        }
    }
}

//! Which device each person in a match plays with.

use grid_core::matches::Seat;

use super::{device::Device, event::PadId, half::Half, trigger::Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatDevice {
    /// While nobody has the left half, the right is the whole keyboard, with the usual bindings.
    Keys(Half),
    /// With `None`, the seat waits for one.
    Pad(Option<PadId>),
    /// The mouse or the screen. In a match by turns it is whatever is passed round.
    Pointer,
}

impl SeatDevice {
    /// What someone who presses this is holding. Keys that work the menus for everybody say nothing.
    pub(crate) fn called_by(trigger: Trigger, pad: PadId) -> Option<Self> {
        match trigger {
            _ if trigger.goes_back() => None,
            Trigger::Button(_) => Some(Self::Pad(Some(pad))),
            Trigger::Key(_) if trigger.confirms() => None,
            Trigger::Key(key) => Half::of(key).filter(|half| half.names(key)).map(Self::Keys),
        }
    }

    pub(crate) fn kind(self) -> Device {
        match self {
            Self::Keys(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
            Self::Pointer => Device::Touch,
        }
    }
}

/// The seats that people at this machine have. Someone who is alone there has every device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seating {
    people: Vec<Person>,
    is_by_turns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Person {
    seat: Seat,
    device: SeatDevice,
    /// The gamepad that was unplugged, which is theirs again if it comes back.
    lost_pad: Option<PadId>,
}

impl Seating {
    pub(crate) fn new(
        people: impl IntoIterator<Item = (Seat, SeatDevice)>,
        is_by_turns: bool,
    ) -> Self {
        let person = |(seat, device)| Person { seat, device, lost_pad: None };
        Self { people: people.into_iter().map(person).collect(), is_by_turns }
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.people.len() > 1
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.people.iter().map(|person| person.seat)
    }

    pub(crate) fn device(&self, seat: Seat) -> Option<SeatDevice> {
        self.people.iter().find(|person| person.seat == seat).map(|person| person.device)
    }

    pub(crate) fn owner(&self, device: SeatDevice) -> Option<Seat> {
        self.people.iter().find(|person| person.device == device).map(|person| person.seat)
    }

    /// The first who has no gamepad to play with.
    pub(crate) fn waiting(&self) -> Option<Seat> {
        self.owner(SeatDevice::Pad(None)).filter(|_| self.is_shared())
    }

    pub(crate) fn free_half(&self) -> Option<Half> {
        Half::BOTH.into_iter().rfind(|&half| self.owner(SeatDevice::Keys(half)).is_none())
    }

    pub(crate) fn is_keyboard_split(&self) -> bool {
        self.is_shared() && self.owner(SeatDevice::Keys(Half::Left)).is_some()
    }

    /// Whether somebody has no device, and is handed one for each turn.
    pub(super) fn has_borrower(&self) -> bool {
        self.is_by_turns && self.owner(SeatDevice::Pointer).is_some()
    }

    /// Who has the mouse and the screen too, in a match in which all play at once.
    pub(crate) fn first(&self) -> Option<Seat> {
        self.seats().next().filter(|_| !self.is_by_turns)
    }

    pub(crate) fn hand(&mut self, seat: Seat, device: SeatDevice) {
        for person in self.people.iter_mut().filter(|person| person.seat == seat) {
            person.device = device;
        }
    }

    /// Returns whether it was somebody's.
    pub(crate) fn lose_pad(&mut self, pad: PadId) -> bool {
        let owner = self.people.iter_mut().find(|it| it.device == SeatDevice::Pad(Some(pad)));
        owner.map(|it| (it.device, it.lost_pad) = (SeatDevice::Pad(None), Some(pad))).is_some()
    }

    /// Gives a gamepad that is nobody's to someone who waits for one. Returns whether it did.
    pub(crate) fn offer_pad(&mut self, pad: PadId) -> bool {
        let device = SeatDevice::Pad(Some(pad));
        if self.owner(device).is_some() {
            return false;
        }
        let waiting = self.people.iter_mut().filter(|it| it.device == SeatDevice::Pad(None));
        waiting.min_by_key(|it| it.lost_pad != Some(pad)).map(|it| it.device = device).is_some()
    }
}

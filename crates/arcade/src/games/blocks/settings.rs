//! How the keys handle, how much is shown of what is to come, and the colours of the pieces.

use std::marker::PhantomData;

use grid_core::{Named, named_enum};
use tetris::{Block, Handling, Piece, Placement, Tetris};

use crate::{
    input::{Control, Surface},
    palette::{Rgb, WALL, WHITE},
    settings::{
        GameSetting, Setting, Settings, SettingsPage,
        kinds::{Colour, Count, Factor, OneOf, Switch, Time},
    },
    text::Phrase,
};

const USUAL: Handling = Handling::new();
pub(super) const HANDLING: SettingsPage =
    SettingsPage { title: Phrase::Handling, note: Some(Phrase::HandlingNote) };

pub const REPEAT_DELAY: GameSetting<Time> = GameSetting::new(
    "handling",
    "repeat-delay-ms",
    Time { most: *Handling::REPEAT_DELAYS.end(), stride: 5, zero: Phrase::Instant },
    USUAL.repeat_delay(),
);
const REPEAT_RATE: GameSetting<Time> = GameSetting::new(
    "handling",
    "repeat-rate-ms",
    Time { most: *Handling::REPEAT_RATES.end(), stride: 2, zero: Phrase::Instant },
    USUAL.repeat_rate(),
);
const REPEAT_CUT: GameSetting<Time> = GameSetting::new(
    "handling",
    "repeat-cut-ms",
    Time { most: *Handling::REPEAT_CUTS.end(), stride: 10, zero: Phrase::Off },
    USUAL.repeat_cut(),
);
const SOFT_DROP: GameSetting<Factor> = GameSetting::new(
    "handling",
    "soft-drop",
    Factor { most: *Handling::SOFT_DROP_FACTORS.end(), offered: &[1, 2, 5, 10, 20, 30, 40, 0] },
    20,
);
const INITIAL_TURN: GameSetting<Switch> =
    GameSetting::new("handling", "initial-turn", Switch, USUAL.initial_turn());
const INITIAL_HOLD: GameSetting<Switch> =
    GameSetting::new("handling", "initial-hold", Switch, USUAL.initial_hold());
const HARD_DROP_GUARD: GameSetting<Time> = GameSetting::new(
    "handling",
    "hard-drop-guard-ms",
    Time { most: *Handling::HARD_DROP_GUARDS.end(), stride: 25, zero: Phrase::Off },
    USUAL.hard_drop_guard(),
);
const GHOST: GameSetting<Switch> = GameSetting::new("handling", "ghost", Switch, true);
const PREVIEWS: GameSetting<Count> = GameSetting::new(
    "handling",
    "previews",
    Count { most: *Handling::PREVIEWS.end() },
    USUAL.previews(),
);
/// Whether the touch controls have a firm drop in place of the soft one.
pub const FIRM_DROP_BUTTON: GameSetting<Switch> =
    GameSetting::new("touch", "firm-drop-button", Switch, false);

named_enum! {
    /// The colours of the pieces that the player has chosen none for.
    enum ColourSet: "set" { Arcade = "arcade", Traditional = "traditional", Pastel = "pastel" }
}

const COLOUR_SET: GameSetting<OneOf<ColourSet>> =
    GameSetting::new("piece-colours", "set", OneOf(PhantomData), ColourSet::Arcade);

/// The colour that the player has chosen for a piece, if any.
pub fn chosen_colour(piece: Piece) -> GameSetting<Colour> {
    GameSetting::new("piece-colours", piece.name(), Colour, None)
}

pub(super) fn list() -> Vec<Setting> {
    const COLOURS: SettingsPage = SettingsPage { title: Phrase::PieceColours, note: None };
    const INITIAL: &str = "a held key acts on the next piece";

    let handling = [
        (REPEAT_DELAY.listed(), Phrase::RepeatDelay, "DAS"),
        (REPEAT_RATE.listed(), Phrase::RepeatRate, "ARR; 0 is instant"),
        (REPEAT_CUT.listed(), Phrase::RepeatCut, "DCD: after a turn or a new piece; 0 is off"),
        (SOFT_DROP.listed(), Phrase::SoftDropSpeed, "times as fast as gravity; 0 is instant"),
        (INITIAL_TURN.listed(), Phrase::InitialTurn, INITIAL),
        (INITIAL_HOLD.listed(), Phrase::InitialHold, INITIAL),
        (
            HARD_DROP_GUARD.listed(),
            Phrase::HardDropGuard,
            "after a piece locks by itself; 0 is off",
        ),
        (GHOST.listed(), Phrase::Ghost, "shows where the piece would land"),
        (PREVIEWS.listed(), Phrase::Previews, "how many of the next pieces are shown"),
        (
            FIRM_DROP_BUTTON.listed().only_on(&[Surface::Window, Surface::Page]),
            Phrase::FirmDropButton,
            "in place of the soft drop",
        ),
    ]
    .map(|(setting, label, comment)| setting.label(label).comment(comment).on_page(HANDLING));
    let colours = (Piece::ALL.iter())
        .map(|&piece| chosen_colour(piece).listed().label(Phrase::PieceNamed).on_page(COLOURS));
    let set = COLOUR_SET.listed().label(Phrase::ColourSet).on_page(COLOURS);
    handling.into_iter().chain([set]).chain(colours).collect()
}

pub fn handling(settings: &Settings) -> Handling {
    // It is off unless it can be used, so that other replays still open in earlier releases.
    let has_firm_drop = FIRM_DROP_BUTTON.get(settings)
        || settings.bindings.triggers(Control::FirmDrop).next().is_some();
    USUAL
        .with_repeat_delay(REPEAT_DELAY.get(settings))
        .with_repeat_rate(REPEAT_RATE.get(settings))
        .with_soft_drop(SOFT_DROP.get(settings).into())
        .with_initial_turn(INITIAL_TURN.get(settings))
        .with_initial_hold(INITIAL_HOLD.get(settings))
        .with_hard_drop_guard(HARD_DROP_GUARD.get(settings))
        .with_repeat_cut(REPEAT_CUT.get(settings))
        .with_previews(PREVIEWS.get(settings))
        .with_firm_drop(has_firm_drop)
}

/// Where the falling piece would land, if the player wants to see that.
pub fn ghost(settings: &Settings, game: &Tetris) -> Option<Placement> {
    game.ghost().filter(|_| GHOST.get(settings))
}

pub fn piece_colour(settings: &Settings, piece: Piece) -> Rgb {
    // In the order I, O, T, S, Z, J, L.
    const TRADITIONAL: [u32; 7] =
        [0x3fd2f0, 0xf7d93b, 0xb565e8, 0x58cf4f, 0xf0505a, 0x4a7cf5, 0xf7962e];
    let traditional = Rgb::hex(TRADITIONAL[piece as usize]);
    chosen_colour(piece).get(settings).unwrap_or_else(|| match COLOUR_SET.get(settings) {
        ColourSet::Traditional if !settings.colour_blind => traditional,
        ColourSet::Pastel if !settings.colour_blind => traditional.mix(WHITE, 0.4),
        _ => settings.hue(piece as usize),
    })
}

pub fn block_colour(settings: &Settings, block: Block) -> Rgb {
    match block {
        Block::Piece(piece) => piece_colour(settings, piece),
        _ => WALL,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_handling_is_that_of_the_rules() {
        assert_eq!(handling(&Settings::default()), USUAL);
    }
}

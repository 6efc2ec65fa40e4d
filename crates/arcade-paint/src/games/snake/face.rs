//! The head, with its eyes, mouth and tongue. All measures are in cells.

use arcade::{
    games::snake::Mood,
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};

use super::{art::Art, spine::Bead, view::DARK};
use crate::{
    art::Icon,
    canvas::{Canvas, Pose},
};

/// Forwards from the middle of the head, and to each side.
const EYES: [Vec2; 2] = [vec2(-0.08, -0.29), vec2(-0.08, 0.29)];
const EYE: f32 = 0.235;

#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub centre: Vec2,
    pub cell: f32,
    /// Where the nose points, and where the eyes look.
    pub way: Vec2,
    pub gaze: Vec2,
    pub mood: Mood,
    /// How far the mouth is open and the tongue out, from 0 to 1.
    pub gape: f32,
    pub tongue: f32,
    pub is_blinking: bool,
}

impl Face {
    /// It looks straight ahead, with its mouth shut.
    pub fn calm(centre: Vec2, cell: f32, way: Vec2) -> Self {
        let mood = Mood::Calm;
        Self { centre, cell, way, gaze: way, mood, gape: 0.0, tongue: 0.0, is_blinking: false }
    }

    /// The shape of the head: the skull, the snout and a brow for each eye.
    pub fn lobes(&self) -> [Bead; 4] {
        let snout = (vec2(0.2 + 0.08 * self.gape, 0.0), 0.38 + 0.12 * self.gape);
        let brows = EYES.map(|eye| (eye, EYE + 0.05));
        [(vec2(-0.04, 0.0), 0.47), snout, brows[0], brows[1]].map(|(offset, radius)| Bead {
            centre: self.at(offset),
            radius: radius * self.cell,
            is_joined: false,
        })
    }

    /// It comes from under the head.
    pub fn paint_tongue(&self, canvas: &mut Canvas) {
        if self.tongue > 0.0 {
            canvas.sprite(Art::Tongue, self.part(0.3 + 0.48 * self.tongue, 0.55), WHITE);
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, skin: Rgb) {
        if self.gape > 0.0 {
            let mouth = self.part(0.45, 0.76).stretched(0.78 * self.gape, 0.7 + 0.3 * self.gape);
            canvas.sprite(Art::Mouth, mouth, WHITE);
        } else {
            for side in [-0.11, 0.11] {
                canvas.disc(self.at(vec2(0.42, side)), self.cell * 0.04, skin.mix(DARK, 0.6));
            }
        }
        EYES.into_iter().for_each(|eye| self.eye(canvas, eye, skin));
    }

    fn eye(&self, canvas: &mut Canvas, offset: Vec2, skin: Rgb) {
        let (centre, radius) = (self.at(offset), self.cell * EYE);
        let sign = Pose::new(centre, radius * 1.6);
        let white = if self.mood == Mood::Alarmed { radius * 1.15 } else { radius };
        canvas.disc(centre, white + self.cell * 0.025, skin.mix(DARK, 0.62));
        canvas.disc(centre, white, if self.is_blinking { skin } else { WHITE });
        match self.mood {
            _ if self.is_blinking => {}
            Mood::Dazed => canvas.sprite(Icon::Cross, sign.turned(self.way.to_angle()), DARK),
            Mood::Proud => canvas.sprite(Icon::Chevron, sign.turned(Vec2::NEG_Y.to_angle()), DARK),
            // Screwed shut, with the points towards each other.
            Mood::Refusing => {
                let inwards = self.way.perp() * -offset.y;
                canvas.sprite(Icon::Chevron, sign.turned(inwards.to_angle()), DARK);
            }
            Mood::Alarmed => canvas.disc(centre + self.gaze * radius * 0.3, radius * 0.3, DARK),
            Mood::Calm => {
                let pupil = centre + self.gaze * radius * 0.38;
                canvas.disc(pupil, radius * 0.58, DARK);
                canvas.disc(pupil - radius * 0.2, radius * 0.19, WHITE);
            }
        }
    }

    fn at(&self, offset: Vec2) -> Vec2 {
        self.centre + self.way.rotate(offset) * self.cell
    }

    fn part(&self, forwards: f32, side: f32) -> Pose {
        Pose::new(self.at(vec2(forwards, 0.0)), self.cell * side).turned(self.way.to_angle())
    }
}

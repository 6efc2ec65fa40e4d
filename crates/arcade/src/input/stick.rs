//! An analogue stick, as one of four directions.

use super::trigger::Button;

/// The dead zone: how far along a direction the stick must be, and how many times further than across it. It takes
/// more to press than to stay pressed, so that it cannot flutter.
const PRESS: (f32, f32) = (0.55, 1.2);
const STAY: (f32, f32) = (0.35, 0.65);

/// The direction of a stick at `[x, y]`, with `y` upwards, that has been holding `held`.
///
/// There are no diagonals: a sideways push that strays upwards must not also press up.
pub(super) fn direction(held: Option<Button>, [x, y]: [f32; 2]) -> Option<Button> {
    let sides =
        [(Button::Left, -x, y), (Button::Right, x, y), (Button::Down, -y, x), (Button::Up, y, x)];
    let beyond = |(least, lead): (f32, f32)| {
        let sides = sides.into_iter();
        sides.filter(move |&(_, along, across)| along >= least.max(lead * across.abs()))
    };
    let (button, ..) = beyond(STAY).find(|side| Some(side.0) == held).or(beyond(PRESS).next())?;
    Some(button)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pushed(degrees: i16) -> [f32; 2] {
        let (y, x) = f32::from(degrees).to_radians().sin_cos();
        [x, y]
    }

    #[test]
    fn a_push_is_the_nearest_direction_and_an_exact_diagonal_is_none() {
        let sides =
            [(Button::Right, 0), (Button::Up, 90), (Button::Left, 180), (Button::Down, 270)];
        for (button, degrees) in sides {
            for astray in -39..=39 {
                assert_eq!(direction(None, pushed(degrees + astray)), Some(button), "{astray}");
            }
            assert_eq!(direction(None, pushed(degrees + 45)), None);
        }
    }

    #[test]
    fn a_direction_is_held_until_well_past_the_diagonal() {
        assert_eq!(direction(Some(Button::Right), pushed(56)), Some(Button::Right));
        assert_eq!(direction(Some(Button::Right), pushed(58)), Some(Button::Up));
        assert_eq!(direction(Some(Button::Up), pushed(34)), Some(Button::Up));
    }
}

//! Food, bonus food and winning.

use grid_core::Sink;

use super::Snake;
use crate::{Bonus, Ending, Event, cell_set::CellId};

const FOOD_POINTS: u32 = 1;

impl Snake {
    /// Settles what a move means for the food and the bonus.
    #[inline]
    pub(super) fn feed(&mut self, ate: bool, events: &mut impl Sink<Event>) {
        let at = self.head();
        if let Some(bonus) = self.bonus.take_if(|bonus| bonus.pos == at) {
            self.score += u64::from(bonus.points());
            events.push(Event::BonusTaken { at, points: bonus.points() });
        }
        if ate {
            self.foods.remove(self.body.head());
            self.foods_eaten += 1;
            self.score += u64::from(FOOD_POINTS);
            events.push(Event::Ate { at, points: FOOD_POINTS });
        }
        self.age_bonus(events);

        if self.target().is_some_and(|target| self.score >= target.into()) {
            self.end(Ending::ReachedTarget, events);
        } else if ate {
            self.serve_food(events);
        }
    }

    fn age_bonus(&mut self, events: &mut impl Sink<Event>) {
        match &mut self.bonus {
            Some(bonus) if bonus.moves_left > 1 => bonus.moves_left -= 1,
            _ => self.expire_bonus(events),
        }
    }

    fn expire_bonus(&mut self, events: &mut impl Sink<Event>) {
        if let Some(bonus) = self.bonus.take() {
            events.push(Event::BonusExpired { at: bonus.pos });
        }
    }

    /// Lays as many foods as the config asks for, or as there is room for.
    pub(super) fn serve_first_foods(&mut self) {
        for _ in 0..self.config().foods() {
            let Some(cell) = self.draw_free_cell(None) else { return };
            self.foods.push(cell);
        }
    }

    /// Replaces a food that was eaten. Once there is no room, the rest are eaten up.
    fn serve_food(&mut self, events: &mut impl Sink<Event>) {
        let bonus_cell = self.bonus.and_then(|bonus| self.board().floor_at(bonus.pos));
        let cell = self.draw_free_cell(bonus_cell).or_else(|| {
            // A bonus on the last free cell gives way.
            self.expire_bonus(events);
            bonus_cell
        });
        if let Some(cell) = cell {
            self.foods.push(cell);
            events.push(Event::FoodAppeared { at: self.board().pos(cell) });
            self.serve_bonus(events);
        } else if self.foods.as_slice().is_empty() {
            self.end(Ending::FilledBoard, events);
        }
    }

    fn serve_bonus(&mut self, events: &mut impl Sink<Event>) {
        if let Some(rule) = self.config().bonus()
            && self.bonus.is_none()
            && self.foods_eaten.is_multiple_of(rule.every().into())
            && let Some(cell) = self.draw_free_cell(None)
        {
            let at = self.board().pos(cell);
            self.bonus = Some(Bonus::new(at, rule, self.config().move_time()));
            events.push(Event::BonusAppeared { at });
        }
    }

    fn draw_free_cell(&mut self, bonus_cell: Option<CellId>) -> Option<CellId> {
        let eatables = self.foods.as_slice().iter().copied().chain(bonus_cell);
        self.reach.draw(self.body.covered(), eatables, &mut self.rng)
    }
}

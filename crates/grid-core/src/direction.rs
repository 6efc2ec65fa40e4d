crate::named_enum! {
    /// One of the four ways to move on a grid.
    pub enum Direction: "direction" {
        /// Towards row 0.
        Up = "up",
        /// Away from column 0.
        Right = "right",
        /// Away from row 0.
        Down = "down",
        /// Towards column 0.
        Left = "left",
    }
}

impl Direction {
    /// All four, from `Up`.
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// How one step changes `x` and `y`.
    #[inline]
    pub const fn delta(self) -> (i16, i16) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turned_right(self) -> Self {
        self.turned(1)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turned_left(self) -> Self {
        self.turned(3)
    }

    /// Whether this is `Left` or `Right`.
    #[inline]
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    #[inline]
    const fn turned(self, quarters: usize) -> Self {
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }
}

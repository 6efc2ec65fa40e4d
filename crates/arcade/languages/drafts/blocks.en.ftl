blocks-level-up = Level up!
blocks-rows-left = Rows left
blocks-combo = Combo
blocks-back-to-back-short = B2B
blocks-back-to-back-ready = Ready
blocks-rows-short =
    { $count ->
        [one] One row short
       *[other] { $count } rows short
    }

onet-streak-good = Nice!
onet-streak-great = Brilliant!
onet-streak-superb = Unstoppable!
onet-points-times = Points ×{ $count }
onet-cleared = All clear!
onet-time-bonus = Time bonus +{ NUMBER($count) }
onet-time-up = Time's up!
onet-stuck = No way through!
onet-no-hints = No hints left
onet-no-shuffles = No shuffles left
onet-pairs-short =
    { $count ->
        [one] One pair short
        [2] Two pairs short
        [3] Three pairs short
       *[other] { NUMBER($count) } pairs short
    }
onet-pairs-short-of-stage =
    { $count ->
        [one] One pair
       *[other] { NUMBER($count) } pairs
    } short of the next stage

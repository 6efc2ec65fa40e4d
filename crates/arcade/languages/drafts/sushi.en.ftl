sushi-goal = Swap two neighbours to line up three or more.
skip-finale = Tap or press to skip
sushi-good-cascade = So fresh!
sushi-great-cascade = Mouth-watering!
sushi-superb-cascade = What a feast!
sushi-two-striped = Crossed Chopsticks!
sushi-striped-and-wrapped = Rolling Dragon!
sushi-two-wrapped = Thunder Drums!
sushi-bomb-and-striped = Chopstick Storm!
sushi-bomb-and-wrapped = Firework Festival!
sushi-two-bombs = Emperor's Banquet!
sushi-points-short =
    { $count ->
        [one] One point short
       *[other] { NUMBER($count) } points short
    }
sushi-jelly-short = { NUMBER($count) } jelly short
sushi-wasabi-short = { NUMBER($count) } wasabi short
sushi-rice-short =
    { $count ->
        [one] One bowl of rice short
       *[other] { NUMBER($count) } bowls of rice short
    }
sushi-plates-short =
    { $count ->
        [one] One plate short
       *[other] { NUMBER($count) } plates short
    }
sushi-goals-short = { $count } goals short

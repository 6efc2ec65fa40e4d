## The daily challenge

# As for strftime.
day-format = %-d %b %Y
short-day-format = %-d %b
# Seven short words, from Monday on.
weekdays = Mo Tu We Th Fr Sa Su
daily = Daily challenge
daily-title = Daily { $day } · { $kind }
daily-today = Today's challenges
daily-first-try-counts = Your first try counts.
daily-past-day = A day gone by: new games are practice.
daily-played = { $count } of { $games } played today
daily-won = { $count } of { $games } won
daily-new = Four new ones every day
days-in-row =
    { $count ->
        [one] One day in a row
       *[other] { NUMBER($count) } days in a row
    }
daily-no-streak = No streak
daily-streak-start = Win any one today to start it.
daily-streak-keep = Win any one today to keep it going.
daily-streak-safe = You have won today. New challenges come at { $time }.
daily-longest = Longest: { NUMBER($count) }
daily-calendar = Calendar
daily-seen = Seen before
daily-copy = Copy result
daily-next = Next challenge
daily-try = This game
first-try = First try
practice = Practice
practise = Practise
daily-first-try-card = This is your first try, the one that counts.
daily-practice-card = This is practice, and does not count.
daily-give-up = Give up
daily-confirm-give-up = Give up the first try?
daily-give-up-text = It counts as it stands. After that you can only practise.
daily-onet-shape = The clearing
daily-onet-falling = Rise and fall
daily-onet-stones = Among stones
daily-onet-wind = Crosswind
daily-onet-clock = Beat the clock
daily-onet-relay = Three boards
daily-onet-whirl = Whirlwind
daily-blocks-sprint = Forty rows
daily-blocks-dig = The cellar
daily-blocks-narrow = The chimney
daily-blocks-ruins = Ruins
daily-blocks-storm = Two-minute storm
daily-blocks-quarry = The quarry
daily-blocks-canyon = Combo canyon
daily-sushi-order = The big order
daily-sushi-jelly = Jelly platter
daily-sushi-crates = The storeroom
daily-sushi-delivery = Home delivery
daily-sushi-rush = Rush hour
daily-sushi-locks = Lock and key
daily-sushi-wasabi = Wasabi spill
daily-snake-picnic = Picnic
daily-snake-hedges = Hedge maze
daily-snake-portals = Two gardens
daily-snake-open = No fences
daily-snake-quick = Full speed
daily-snake-golden = Golden apples
daily-snake-feast = Growth spurt

levels-won = { $won } of { $count } won
all-modes = All modes
replays-show = Show
replays-all = Every result
replays-won = Wins
replays-best = Medals
replays-no-match = No such games
replays-no-match-text = Choose another game, or show every result.

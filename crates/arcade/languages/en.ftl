# Every word that a player reads, in English. Each message here becomes a `Phrase` in the code.
#
# To add a language, copy this file to its ISO 639 code and translate it. The level names at the end
# of vi.ftl are needed too. NUMBER() marks a number's thousands.

## The language

language-in-english = English
language-own-name = English
thousands-separator = ,
decimal-separator = .
# In the notation of strftime.
date-format = %-d %b %Y, %H:%M

## Games and modes

onet = Onet
blocks = Blocks
sushi-match = Sushi Match
snake = Snake
onet-blurb = Link pairs of animals
blocks-blurb = Stack pieces, clear rows
sushi-blurb = Line up three or more
snake-blurb = Eat, grow, don't crash
classic = Classic
marathon = Marathon
campaign = Campaign
zen = Zen
sprint = Sprint
ultra = Ultra
dig = Dig
timed = Timed
wrap = Wrap
strict = Strict
onet-classic = Clear 8×8 tiles in five minutes
onet-marathon = Big boards, a new slide each stage
onet-campaign = Levels that grow in size and pace
onet-zen = No clock, any size, with undo
blocks-classic = A steady pace, a point a row
blocks-marathon = Clear 150 rows as the pace rises
blocks-sprint = 40 rows, as fast as you can
blocks-ultra = The best score in two minutes
blocks-dig = Race down through the garbage
blocks-zen = Endless and calm, with undo
sushi-classic = Thirty swaps for the best score
sushi-timed = The best score in 90 seconds
sushi-zen = Endless and calm, with undo
sushi-campaign = Jelly, crates, locks and more
snake-classic = Four walls, at your own speed
snake-wrap = Leave one side, enter the other
snake-campaign = Rooms, portals and bonus food
snake-strict = Fill the board; even the tail kills

## Chapters

onet-chapter-1 = Morning meadow
onet-chapter-2 = Windy hills
onet-chapter-3 = Golden evening
onet-chapter-4 = Stony valley
sushi-chapter-1 = Street stall
sushi-chapter-2 = Fish market
sushi-chapter-3 = Tea house
sushi-chapter-4 = Blossom feast
sushi-chapter-5 = Wasabi kitchen
snake-chapter-1 = Back garden
snake-chapter-2 = Orchard
snake-chapter-3 = Moonlit maze

## Menus

tagline = Classic games, offline and free
continue = Continue
suspended-games = Saved games
play = Play
records = Records
replays = Replays
settings = Settings
credits = Credits
quit = Quit
back = Back
cancel = Cancel
choose = Choose
menu = Menu
how-to-play = How to play
game = Game
mode = Mode
level-numbered = Level { $level }
locked = Locked
stars-earned =
    { $earned } of { $count ->
        [one] one star
       *[other] { NUMBER($count) } stars
    }
best = Best
previous-best = Previous best
best-is = Best { $result }
points = Score { NUMBER($count) }
totals =
    { $games ->
        [one] 1 game
       *[other] { NUMBER($games) } games
    } · { $wins ->
        [one] 1 win
       *[other] { NUMBER($wins) } wins
    } · Time played { $time }
no-records = No records yet
no-records-yet = Finish a game, and your best ten will be here.
no-replays = No replays yet
no-replays-yet = Every game that you finish can be watched here.
replays-kept =
    { $count ->
        [one] Your records and your last game
       *[other] Your records and your last { NUMBER($count) } games
    }
won = Won
lost = Lost
unfinished = Unfinished
bot = Bot
replay = Replay
loading = Loading…
custom-level = Custom level
levels-won = { $won } of { $count } won
all-modes = All modes
replays-show = Show
replays-all = Every result
replays-won = Wins
replays-best = Medals
replays-no-match = No such games
replays-no-match-text = Choose another game, or show every result.

## Dialogs

paused = Paused
resume = Resume
new-game = New game
finish-game = Finish this game
leave = Leave
save-and-leave = Save and leave
confirm-new-game = Start a new game?
this-game-is-lost = This one will not be kept.
you-win = You win!
well-played = Well played!
game-over = Game over
times-up = Time's up!
new-record = New record!
place = Place
not-counted = Not counted
deal-seen-before = Deal seen before
seed = Seed
next-level = Next level
play-again = Play again
same-deal = Same board again
watch-replay = Watch
board-cleared = The board is clear.
board-filled = The snake fills the board.
goal-reached = You reached the goal.
out-of-time = Time is up.
out-of-moves = That was the last move.
no-move-left = There is no move left.
well-is-full = The well is full.
hit-wall = You hit a wall.
hit-body = You hit your own body.
hit-tail = You hit your own tail.

## Round the board

goal = Goal
score = Score
time = Time
time-left = Time left
level = Level
stage = Stage
rows = Rows
next = Next
moves = Moves
moves-left = Moves left
tiles-left = Tiles left
streak = Streak
longest-streak = Longest streak
hints-left = Hints left
hints-used = Hints used
shuffles-left = Shuffles left
shuffles-used = Shuffles used
pieces-per-second = Pieces a second
finesse-faults = Finesse faults
best-combo = Best combo
points-to-go = To go
jelly-left = Jelly left
wasabi-left = Wasabi left
ingredients-left = Rice left
to-collect = To collect
stars-at =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    } at { NUMBER($points) }
onet-goal = Clear the board by linking pairs.
blocks-goal = Fill rows to clear them, and keep the stack low.
ultra-goal = Score all that you can before time is up.
rows-goal =
    { $count ->
        [one] Clear one row.
       *[other] Clear { NUMBER($count) } rows.
    }
dig-goal =
    { $count ->
        [one] Clear one row of garbage.
       *[other] Clear { NUMBER($count) } rows of garbage.
    }
sushi-goal = Swap two neighbours to line up three or more.
score-goal =
    { $count ->
        [one] Score one point.
       *[other] Score { NUMBER($count) } points.
    }
jelly-goal = Match on the jelly to clear it all.
wasabi-warning = Match beside the wasabi, or it spreads.
wasabi-goal = Clear all the wasabi: match beside it, or it spreads.
ingredients-goal = Bring every bowl of rice to the bottom.
collect-goal = Collect the sushi shown.
snake-goal = Eat apples. Avoid the walls and yourself.
wrap-goal = Eat apples, and avoid yourself. The edges are open.
strict-goal = Fill the board. Even your tail is fatal.
snake-target-goal =
    { $count ->
        [one] Eat one apple without crashing.
       *[other] Eat { $count } apples without crashing.
    }
steer-to-start = Steer to start
reshuffled = No moves: shuffled
cascade-of = Cascade ×{ $count }
finale = Goal reached!
skip-finale = Tap or press to skip
spin = T-spin
back-to-back = Back-to-back
perfect-clear = Perfect clear

## Onet at play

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

## Blocks at play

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

## Sushi Match at play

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

## Snake at play

snake-apples-to-go = Apples to go
snake-moves-for-stars = { $count }-star moves left
snake-apples-short =
    { $count ->
        [one] One apple short
       *[other] { $count } apples short
    }
snake-for-three-stars = For 3 stars
snake-par =
    { $count ->
        [one] One move
       *[other] { NUMBER($count) } moves
    }
snake-skins = Snake skins
snake-skins-note = Stars from Snake's campaign earn new skins
snake-skin = Skin
snake-skin-bluebell = Bluebell
snake-skin-tiger = Tiger
snake-skin-candy = Candy
snake-skin-royal = Royal
snake-skin-frost = Frost
reward-takes-stars = Takes { $stars } campaign stars: { $count } to go.

## How a game ends

out-of-moves-title = Out of moves!
retry = Retry
new-deal = new board
new-pieces = new pieces
same-pieces = Same pieces again
new-apples = new apples
same-apples = Same apples again
short-of-best = { NUMBER($count) } short of your best
behind-best = { $seconds } s behind your best
level-with-best = Level with your best

## Lessons

lesson-pair = Pick two that are alike
lesson-twin = Now pick its twin
lesson-swap = Swap these two to line up three
lesson-steer = Steer to the apple
lesson-move = Move the piece
lesson-turn = Now turn it
lesson-drop = Drop it. Fill rows to clear them
new-idea = New: { $name }
lesson-swipe = Swipe anywhere to steer

## Names of keys

key-space = Space
key-backspace = Backspace
key-delete = Delete
key-page-up = Page up
key-page-down = Page down
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-numpad = Numpad { $count }

## Controls

move = Move
steer = Steer
up = Up
down = Down
left = Left
right = Right
select = Select
hint = Hint
shuffle = Shuffle
move-left = Move left
move-right = Move right
soft-drop = Soft drop
hard-drop = Hard drop
turn-right = Turn right
turn-left = Turn left
turn-half = Half turn
hold = Hold
undo = Undo
pause = Pause
rewind = Back 5 s
play-pause = Play / pause
single-step = One step
skip = Ahead 5 s
slower = Slower
faster = Faster
take-over = Take over

## Settings

language = Language
automatic = Automatic
music = Music
effects = Effects
full-screen = Full screen
colour-blind = Colour-blind palette and patterns
reduced-motion = Reduced motion
idle-hints = Automatic hints in Sushi Match
on = On
off = Off
instant = Instant
controls = Controls
controls-note = Choose a control, then press its new key or button
press-to-bind = Press a key or a gamepad button. Esc cancels.
keys-and-pad = { $keys }  ·  Pad: { $buttons }
conflict = { $key } is also { $control }
export-profile = Export profile
import-profile = Import profile
reset-controls = Restore the default controls
all-games = All games
handling = Blocks handling
handling-note = Changes apply from the next game
repeat-delay = Repeat delay (DAS)
repeat-rate = Repeat rate (ARR)
soft-drop-speed = Soft drop speed
initial-turn = Holding a turn key turns the next piece
initial-hold = Holding the hold key swaps the next piece
hard-drop-guard = Guard against a late hard drop
piece-colours = Piece colours
colour-set = Set of colours
piece-named = Piece { $key }
mirrored-buttons = Mirror touch buttons
vibration = Vibration

## Notices

disk-full = Cannot save: the disk is full. You can play on.
cannot-save = Cannot save: the game's folder cannot be written. You can play on.
read-only = Cannot save: { $file } is read-only. You can play on.
cannot-open = Cannot open: { $cause }
file-missing = Cannot open { $file }: it has been moved or removed.
file-unreadable = Cannot read { $file } ({ $cause }). Check its permissions.
file-too-large = Cannot open { $file }: it is larger than { NUMBER($limit) } MiB.
file-faulty = Cannot open { $file }: { $cause }
file-damaged = A damaged file could not be loaded. It is kept as { $file }.
file-newer = { $file } is from a newer version, so it is left as it is.
bad-setting = settings.toml, line { $line }: “{ $name }” is ignored ({ $cause })
bad-settings-heading =
    settings.toml, line { $line }: the heading is mistyped, and is read as [{ $table }]
bad-settings-encoding =
    settings.toml, line { $line }: a letter is not in UTF-8; save the file as UTF-8
more-bad-settings =
    { $count ->
        [one] One more line is faulty: { $lines }
       *[other] { $count } more lines are faulty: { $lines }
    }
no-such-setting = there is no such setting
no-such-heading = there is no such heading
no-such-name = there is no such name
set-twice = it is already set on line { $line }
did-you-mean = did you mean “{ $name }”?
did-you-mean-setting = did you mean “{ $name }”, under [{ $table }]?
use-text = use text in quotes
use-true-or-false = use true or false
use-number = use a whole number from { $least } to { $most }
use-size = use a size from "{ $least }" to "{ $most }"
use-colour = use "auto" or "#rrggbb"
terminal-too-small = This needs a terminal of { $needed }; this one is { $present }.

## Credits

credit-program = Program
credit-program-text =
    By the Grid Arcade contributors. Free under the MIT or Apache 2.0 licence. It never uses the network.
credit-pictures = Pictures
credit-pictures-text =
    The animals and the alarm clock are from Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0.
credit-font = Font
credit-font-text = Noto Sans, © Google, under the SIL Open Font License 1.1.
credit-sound = Music and effects
credit-sound-text = Written for Grid Arcade, and synthesised as you play.

## How to play

guide-pairs = Pairs
guide-pairs-text =
    Pick two that are alike. They vanish if a free line, with at most two turns, joins them.
guide-onet-streak-text = Link pairs quickly, one after another, and each scores more, up to ten times.
guide-clock = The clock
guide-clock-text = Clear the board before the bar runs out. Each pair wins a little time back.
guide-slides = Sliding tiles
guide-slides-text = Where arrows stand round the board, the tiles slide that way after each pair.
guide-stones = Stones
guide-stones-text = A stone never moves or leaves. Lines must go round it, and sliding tiles stop against it.
guide-help = Hints and shuffles
guide-help-text =
    Every deal can be cleared. In the marathon and the campaign, a board with no move costs a shuffle.
guide-stars = Stars
guide-onet-stars-text =
    One for a win, one for using no hint or shuffle, and one for a third of the time left.
guide-rows = Rows
guide-rows-text =
    Move, turn and drop each piece. A full row vanishes, and outside Classic more rows at once score far more.
guide-hold-text = Put a piece aside for later, once for each piece.
guide-spin-text = Turn a T into a gap so that three of its corners are filled.
guide-streaks = Combos and back-to-back
guide-streaks-text =
    Clearing with piece after piece is a combo. Quads and T-spins in a row score half as much again.
guide-finesse-text = A piece that took more keys than the fewest that would place it.
guide-swap = Swap
guide-swap-text = Swap two neighbours so that three alike stand in a line.
striped = Striped
striped-text = Four in a line. It clears a whole row or column.
wrapped = Wrapped
wrapped-text = An L, a T or a cross. It bursts twice, three by three.
colour-bomb = Colour bomb
colour-bomb-text = Five in a line. Swap it with a tile to clear all of that kind.
guide-combos = Two specials
guide-combos-text = Swap any two specials for a far bigger blast.
jelly = Jelly
jelly-text = Match on top of it, once for each layer.
crate = Crate
crate-text = Match beside it, once for each layer.
wasabi = Wasabi
wasabi-text = Match beside it. It spreads after any move that clears none.
lock = Lock
lock-text = The tile cannot move until it has been part of a match.
ingredients = Rice
ingredients-text = Clear the tiles below it, so that it drops out at the bottom.
guide-eat = Apples
guide-eat-text = Steer to an apple: each makes you longer. Keep off the walls and your own body.
guide-turns = Turns
guide-turns-text = Turns wait for their move, so two quick presses make a U-turn.
guide-open-edges = Open edges
guide-open-edges-text = Where there is no hedge, leave by one side and come in at the other.
guide-portals = Portals
guide-portals-text = Go into a portal, and come out of its twin.
guide-bonus = Bonus food
guide-bonus-text = A golden apple counts as several, but only until its ring runs out.
guide-snake-stars-text =
    Three for a win within the map's count of moves, and two within half as many again.

## Serving the page

serving-at = Grid Arcade is at { $url }
serving-also-at = If a phone cannot reach that, try { $url }
serving-scan = Scan this with a phone on the same network:
serving-no-network = Other devices cannot reach this address. Join a network, or give --bind an address on one.
serving-lan-tip = To play on a phone on the same network, add --lan.
serving-stop = Press Ctrl+C to stop.
serving-no-page = The page has not been built. In Grid Arcade's source, run scripts/web --build, and then grid-arcade serve --web target/web

## Exporting and importing a profile

profile-exported = Exported. Games played: { NUMBER($games) }; records: { NUMBER($records) }; replays: { NUMBER($replays) }; suspended games: { NUMBER($suspended) }.
profile-left-out = { $file } cannot be read, so it is not in the export.
profile-not-exported = The profile is too large for one file. Move some long replays out of its folder.
profile-imported = Imported. Games played: +{ NUMBER($games) }; records: +{ NUMBER($records) }; replays: +{ NUMBER($replays) }; suspended games: +{ NUMBER($suspended) }.
profile-nothing-new = Everything in that profile is here already.
profile-no-room =
    { $count ->
        [one] One suspended game found no free place, and is in Replays.
       *[other] { $count } suspended games found no free place, and are in Replays.
    }
profile-settings = Settings that you had not changed now follow that profile.
profile-import-stopped = The import is not finished; try it again once this is put right. { $cause }
profile-not-imported = Nothing was imported: { $cause }
not-a-profile = this is not an exported Grid Arcade profile
profile-cut = the file is cut short; copy or export it again
profile-damaged = the file is damaged at line { $line }; copy or export it again
profile-wrong-check = the file has changed since it was exported; copy or export it again
profile-too-large = the file is larger than { NUMBER($limit) } MiB
profile-newer = the file is from a newer version; update Grid Arcade on this device
profile-bad-name = “{ $file }” in it is not an allowed name, or is there twice
profile-damaged-member = “{ $file }” in it is damaged
profile-bad-replay = “{ $file }” in it cannot be played ({ $cause })

## The web page

value-before = { $item }: previous
value-after = { $item }: next
storage-full = Cannot save: the browser has no more room for this site. You can play on.
storage-denied = Cannot save: the browser does not let this site keep data. You can play on.
needs-javascript = Grid Arcade needs JavaScript, which is turned off in this browser.
needs-webassembly = Grid Arcade needs WebAssembly with SIMD. Turn it on, or try a newer browser.
needs-webgl = Grid Arcade needs WebGL2. Turn on graphics acceleration, or try a newer browser.
cannot-load = Grid Arcade could not be loaded. Check your connection, then reload the page.
crashed = Grid Arcade stopped because of an error. Reload the page to go on from your last save.
reload = Reload

## The command line

replay-sound = The replay is sound.
result = Result
games = Games
seeds = Seeds
win-rate = Win rate
interval = { $rate } (95% interval { $low } to { $high })
spread =
    mean { $mean }; least { $least }, quartiles { $lower } / { $median } / { $upper }, most { $most }
steps = Steps
steps-per-second = Steps a CPU second
modes = Modes
levels = Levels
legal-pairs = Legal pairs: { $count }
solution = Solution:
unsolvable = This board cannot be cleared.
undecided = Not decided in { $seconds } s; allow more with --seconds.
chains = Chains: { $count }
legal-swaps = Legal swaps: { $count }
perft-result =
    { $count ->
        [one] 1 placement sequence
       *[other] { NUMBER($count) } placement sequences
    } in { $seconds } s

## Options, their values and kinds of clear, by their names in files

option-arcade = Arcade
option-traditional = Traditional
option-pastel = Pastel
option-custom = Custom
option-size = Size
option-apples = Apples
option-scoring = Scoring
option-streak = With streaks
option-width = Width
option-height = Height
option-start-level = Start level
option-speed = Speed
option-slow = Slow
option-normal = Normal
option-fast = Fast
option-turbo = Turbo
option-difficulty = Difficulty
option-easy = Easy
option-hard = Hard
option-shift = Tiles slide
option-none = No sliding
option-down = Down
option-up = Up
option-left = Left
option-right = Right
option-split-rows = To top and bottom
option-gather-rows = To the middle row
option-split-columns = To both sides
option-gather-columns = To the middle column
option-outward = To the corners
option-inward = To the centre
option-single = Single
option-double = Double
option-triple = Triple
option-four = Quad
option-mini-spin = Mini T-spin
option-mini-spin-single = Mini T-spin single
option-mini-spin-double = Mini T-spin double
option-spin = T-spin
option-spin-single = T-spin single
option-spin-double = T-spin double
option-spin-triple = T-spin triple

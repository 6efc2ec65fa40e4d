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
blocks-sprint = A race of 20, 40 or 100 rows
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

tagline = Classic games, free, alone or together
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
pieces-per-second = Pieces/s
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
previous-tip = Previous tip
next-tip = Next tip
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
controls-note = Choose a control to change its keys and buttons, or to add more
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
    By the Grid Arcade contributors. Free under the MIT or Apache 2.0 licence. It uses the network only when you play online.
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

## My levels, and typing

my-levels = My levels
new-level = New level
new-level-from-replay = A replay's viewer can also make a level of any moment.
blank-level = Blank
from-built-in = From a built-in level
unnamed-level = Unnamed level
no-levels = No levels yet
no-levels-yet = The levels that you make, or that friends send you, are kept here.
drop-a-level = Or drop a level's file on this window.
open-file = Open a file
where-to-edit = The editor is in the window and on the web page: run `grid-arcade edit GAME`. Levels are text files too, in the folder `levels` beside your replays.
not-playable-yet = Not playable yet
edit-level = Edit
rename-level = Rename
copy-level = Copy
delete-level = Delete
save-level-file = Save as a file
level-deleted = “{ $name }” was deleted.
naming-title = Name
naming-label = What is this level called?
name-too-long = A name can have at most { $count } characters.
name-needed = Type a name, in plain text.
which-game = Which game?
which-game-text = More than one game can play this level.
file-is-empty = it is empty
enter-code = Enter a code
enter-code-label = A code, a link, a seed or a fumen
entry-open = Open
entry-done = Done
paste = Paste
copied = Copied.
no-clipboard = The clipboard cannot be used here ({ $cause }).
file-saved = Saved as { $file }
file-not-saved = Cannot save { $file }: { $cause }
clipboard-empty = There is no text on the clipboard.
moment-is-over = The game is over here. Go back a little to make a level of it.

## The editor
editor-title = Level editor
editor-rename = Name this level
editor-redo = Redo
editor-share = Share
editor-paint = Paint
editor-erase = Erase
editor-brush = Brush
editor-next-tab = Next tab
editor-board = Board
editor-goals = Goals
editor-test = Test
editor-page-before = Previous page
editor-page-after = Next page
editor-symmetry-off = No symmetry
editor-symmetry-left-right = Left and right alike
editor-symmetry-top-bottom = Top and bottom alike
editor-symmetry-both = Four corners alike
editor-zoom = Zoom
editor-mirror = Mirror
editor-flip = Flip
editor-clear = Clear
editor-apply = Apply
editor-ready = Ready to play
editor-kept = Saved in My levels
editor-kept-in-file = Changes are saved to its file
editor-not-kept = Not saved: share it to keep it
changed-elsewhere = { $file } has been changed from elsewhere, and stays so.
draft-moved = { $cause } Your draft is now a new level in My levels.
editor-not-yet-kept = Each change is saved
editor-cell-at = Column { $column }, row { $row }: { $name }
editor-chosen = chosen
back-to-editor = Back to the editor

## The editor's fields
editor-width = Width
editor-height = Height
editor-none = None
editor-unlimited = Unlimited
editor-animals = Animals
editor-dealt = Dealt anew
editor-as-drawn = As painted
editor-kinds = Kinds
editor-seconds-per-pair = Seconds for a pair
editor-hints = Hints
editor-shuffles = Shuffles
editor-clear-rows = Clear rows
editor-queue-place = Piece { $count }
editor-random = Random
editor-then-bags = Then random pieces
editor-moves = Moves
editor-limit = Limited by
editor-all-jelly = Clear all jelly
editor-all-rice = Bring all rice down
editor-all-wasabi = Clear all wasabi
editor-two-stars = Score for 2 stars
editor-three-stars = Score for 3 stars
editor-collect = Collect sushi { $count }
editor-left-right = Left and right
editor-top-bottom = Top and bottom
editor-all-sides = All four
editor-length = Length at the start
editor-target = Apples to eat
editor-par = Moves for 3 stars
editor-move-time = { $count } ms a move
editor-apples-at-once = Apples at once
editor-growth = Growth for an apple

## What a cell can hold
cell-empty = Empty
cell-any-animal = Any animal
cell-animal = Animal { $count }
cell-stone = Stone
cell-garbage = Grey block
cell-any-sushi = Any sushi
cell-sushi = Sushi { $count }
cell-hole = Hole
cell-striped-row = Striped across
cell-striped-column = Striped down
cell-lawn = Lawn
cell-wall = Hedge
cell-portal = Portal { $count }
cell-start-up = Start going up
cell-start-right = Start going right
cell-start-down = Start going down
cell-start-left = Start going left

## Why a draft cannot be played
fault-no-tiles = Paint at least two tiles.
fault-odd-tiles = One tile is left over. Add or erase one.
fault-no-twin = An animal has no twin. Add or erase one.
fault-mixed-tiles = A leaf is a random animal. Paint an animal on every tile, or on none.
fault-walled-in = Stones wall this tile in. Move one.
fault-cut-off = The stones cut tiles off. Move one.
fault-stack-too-high = No room for a piece. Lower the stack.
fault-not-in-mode = This mode cannot have that goal, hold or stack.
remark-full-rows = Full rows vanish before the game begins.
fault-kind-not-in-play = This sushi is not in play. Add kinds, or erase it.
fault-chain = These are in a line already. Change one.
fault-rice-at-bottom = This rice is at the bottom already. Move it up.
fault-open-gap = Sushi would fall into this gap. Fill it.
fault-no-move = No swap is possible. Leave more room for sushi.
fault-lone-portal = This portal needs a twin. Paint another.
fault-third-portal = A portal has just two ends. Erase the others.
fault-cramped-start = The snake needs room behind it, and a way on.
fault-no-start = There is no room for the snake. Clear some lawn.

## The editor's test
test-question = Can it be won?
test-mend-first = The bots will try it once it can be played.
test-working = The bots are playing it…
test-winnable = It can be won!
test-proved = The solver has found a way.
test-wins = The bot won { $wins } of { $count }.
test-never-won = No win was found
test-losses = Games that the bot lost: { $count }. A person may do better.
test-too-long = A game of it takes too long to try here.
test-impossible = It cannot be won
test-no-way = The solver has tried every way.
test-no-goal = There is nothing to win
test-set-a-goal = Give it a goal, or keep it for practice.
test-easy = Easy
test-medium = Medium
test-hard = Hard
test-very-hard = Very hard
test-proposal = Proposed

## Codes

code-unknown = That is not a code, a link, a seed or a fumen.
code-cut = Part of the code is missing. Copy all of it, and try again.
code-damaged = The code is damaged. Ask for it again.
code-newer = The code comes from a newer release. Update Grid Arcade to open it.
code-too-large = The code would unpack past the limits, so it was not opened.
code-unplayable = This release cannot play what the code holds: { $cause }
seed-too-large = That number is too large for a seed.
fumen-unreadable = The fumen cannot be opened: { $cause }
too-long-for-code = This is too long for a code. Share it as a file.

## Sharing

share = Share
share-what = What
shared-deal = Deal
shared-level = Level
shared-replay = Replay
copy-link = Copy link
copy-code = Copy code
code-length = A code of { NUMBER($count) } characters
deal-code-holds = Whoever opens it starts just as you did. Nothing is uploaded.
level-code-holds = It holds the whole level. Nothing is uploaded.
replay-code-holds = It holds every move. Nothing is uploaded.
no-code = No code
too-long-for-qr = That is too long for a QR code. Copy it, or save a file.
play-this-deal = Play this deal
played-with-help = Played with help.
keep-in-my-levels = Keep in My levels
seed-needs-same-choices = The same choices give the same deal.
fumen = Fumen
fumen-page = Page
animated-picture = Animated picture
make-clip = Make the GIF
clip-progress = { $count }% made
clip-length = Ten seconds
clip-length-text = To start far from here, stop the replay at that moment, and share it from there.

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

## Blocks training

sprint-20 = Sprint 20
sprint-40 = Sprint 40
sprint-100 = Sprint 100
puzzles = Puzzles
finesse = Finesse
blocks-sprint-20 = 20 rows, at constant gravity
blocks-sprint-40 = 40 rows, at constant gravity
blocks-sprint-100 = 100 rows, at constant gravity
blocks-puzzles = Spins, perfect clears, openers
blocks-finesse = Learn the shortest keys
pieces = Pieces
pieces-left = Pieces left
keys-per-piece = Keys/piece
finesse-accuracy = Accuracy
finesse-goal = Use the fewest keys, or the piece comes back. A key held to the wall counts once.
finesse-verdict =
    { $count ->
        [0] No key was needed, and you used { $pressed }
        [one] One key would do, not { $pressed }
       *[other] { $count } keys would do, not { $pressed }
    }
finesse-just-drop = Just drop it
finesse-left-wall = To left wall
finesse-right-wall = To right wall
clear-goal = Goal: { $name }.
perfect-clear-goal = Leave the well empty.
queue-goal = Place every piece.
out-of-pieces = That was the last piece.
clear-missed = { $name } missed
third-star-with-no-undo = For the third star, use no undo.
redo = Redo
firm-drop = Firm drop
firm-drop-note = Drops the piece without locking it. It works from the next game.
change-key = Change
add-key = Add a key or button
remove-key = Remove the key { $key }
remove-button = Remove the pad's { $key }
repeat-cut = Repeat pause after a turn or a new piece (DCD)
ghost = Ghost piece
previews = Next pieces shown
firm-drop-button = The touch arrow down is a firm drop
tryout = Try it out
tryout-note = A well with the settings below
tryout-goal = Try your handling. Nothing here is kept.
blocks-chapter-1 = First lights
blocks-chapter-2 = Back alleys
blocks-chapter-3 = Opening night
hint-searching = Looking for a way…
hint-place = It belongs on the rings
hint-hold-first = Hold, then fill the rings
hint-dead-end = No way from here: undo again
suggest-hold = Hold first
suggest-spin = Lower it, then turn it in
suggest-tuck = Lower it, then slide it in
suggest-perfect-clear =
    { $count ->
        [one] Makes a perfect clear
       *[other] Perfect clear in { $count } pieces
    }
suggest-feat =
    { $count ->
        [one] Makes a { $name }
       *[other] Sets up a { $name } in { $count } pieces
    }
suggest-lower = Brings the stack down
suggest-combo = Keeps the combo going
suggest-dig = Digs down to a hole
suggest-clear = Clears rows
suggest-clean = Keeps the stack clean
suggest-least-harm = Does the least harm
suggest-for-now = Covers a gap only for now
reviewing = The bot is looking for better moves…
tips-found =
    { $count ->
        [0] The bot has nothing to add.
        [one] The bot has one tip.
       *[other] The bot has { $count } tips.
    }
tip-shown = Tip { $number } of { $count }: the bot's move is in gold.
tip-lost = The move at × lost the game
tip-hole = The move at × left a hole
tip-buried = The move at × buried a hole
tip-rough = The move at × left a rough top
tip-back-to-back = The move at × ended back-to-back
tip-high = The move at × built too high
tip-played = The move at × did less
guide-kicks = Kicks
guide-kicks-text = A piece with no room to turn tries places nearby, so it can get where no drop would take it.
guide-perfect-clear-text = Clear rows so that not one block is left.
guide-puzzles-text =
    A piece waits until you drop it. An undo shows where it belongs, and costs the third star.
puzzle-tip-1 = Lower the T upright beside the roof, then turn it under.
puzzle-tip-2 = The slot has no roof yet: build one with the S.
puzzle-tip-3 = Fill the corners first, and leave room for the I.
puzzle-tip-4 = The first piece is needed later, so hold it.
puzzle-tip-5 = Lay the T flat against the wall, and turn it right.
puzzle-tip-6 = S and Z twist too: lower each upright, then turn it again.
puzzle-tip-7 = Slide the flat T under the hook, and turn it right.
puzzle-tip-8 = Hold the T until an upright L has made the hook.
puzzle-tip-9 = This opener is called TKI. The Z makes its roof.
puzzle-tip-10 = Finish this opener. One piece will be left over.
puzzle-tip-11 = In the DT cannon, a double uncovers a triple. Begin with the hook.
puzzle-tip-12 = Build the opener of Flat Start from nothing.

## Matches

versus = Versus
versus-blurb = Clear rows to send them to the others. The last well standing wins.
arena = Arena
arena-blurb = All the snakes on one map. The last one alive wins.
arena-is-no-level = A moment of the arena cannot be made into a level.
by-turns = By turns
turns-blurb = One board, two swaps a turn, and another for a special. The best score wins.
race = Race
race-blurb = The same deal for everyone, side by side.
easy-bot = Easy bot
normal-bot = Normal bot
hard-bot = Hard bot
best-bot = Best bot
random-bot = Random bot
ghost-seat = Ghost
player-numbered = Player { $count }
rows-sent = Rows sent
whose-turn = { $name } to move
wins-round = { $name } wins the round
wins-match = { $name } wins
match-drawn = Draw
next-round = Next round
skip-to-result = Skip to the result
skipping-to-result = Skipping…
match-tally = { $wins } won · { $losses } lost · { $draws } drawn
seat-forfeits = { $name } forfeits: { $cause }
forfeits = Forfeits
forfeits-like = { $count }, as with seed { $seed }: { $cause }
missed-moves = Moves missed
ms-per-move = Milliseconds a move
attack-per-piece = Attack a piece
attack-of-pieces = { $rate } (rows: { NUMBER($rows) }, pieces: { NUMBER($count) })

## The snake arena

arena-goal = Outlive the others. Head to head, the longer snake wins.
arena-length = Length
arena-you = You
arena-seat = P{ $count }
arena-closing = The walls close in!
arena-closed-on = The walls caught you.
arena-hit-rival = You hit another snake.
arena-head-on = You crashed head-on.

## The screen of a match

plaque-place =
    { $count ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $count }th
    }
plaque-out = Out
plaque-finished = Finished
plaque-ahead = In the lead
plaque-ready = Ready
plaque-wins = Wins: { $wins } of { $count }
plaque-progress = { $count }% of the way
plaque-rows-waiting =
    { $count ->
        [one] One row waiting
       *[other] { $count } rows waiting
    }
banner-round = Round { $count }
banner-round-of = Round { $round }/{ $count }
banner-first-to = First to { $count } wins
banner-swaps-left =
    { $count ->
        [one] 1 swap left
       *[other] { $count } swaps left
    }
banner-waiting = Waiting for the others…

## Seats

play-together = Play together
match-kind = Match
play-to = Play to
play-to-wins =
    { $count ->
        [one] One win
       *[other] { $count } wins
    }
add-player = Add a player
add-friend = A friend
remove-seat = Remove this player
join-by-key-or-pad = Press { $key } or a gamepad's button to join, or add a bot
join-by-key = Press { $key } to join, or add a bot
join-by-pad = Press a gamepad's button to join, or add a bot
join-by-turns = A bot, or a friend to take turns with
seats-full = This match has only { $count } seats.
seats-screen-full =
    { $count ->
        [one] This screen has room for one person, and for bots.
       *[other] This screen has room for { $count } people, and for bots.
    }
seats-keyboard-full = A terminal has keys for two people. Bots can join.
seat-numbered = Seat { $count }
seat-name = Name
seat-name-label = What is this player called?
player-name-rule = A name is one line of visible text, of at most { $count } characters.
use-seats = write at most six seats, each a table with “who”
use-player-name = use a short name in plain text
seat-colour = Colour
seat-skill = Skill
seat-any-device = Any device
seat-keyboard = Keyboard
seat-left-keys = Left keys
seat-right-keys = Right keys
seat-gamepad = Gamepad { $count }
seat-no-gamepad = No gamepad
seat-passed-round = Takes turns
seat-touch = Touch
seat-waits = Press a gamepad's button, or a free key
seat-plays-on-screen = Plays on the screen
seat-needs-gamepad = { $name } has nothing to play with yet.
seat-keys-turn = Turn
seat-keys-drop = Drop
skill-easy-blurb = Slow, and makes mistakes
skill-normal-blurb = Plays now and then
skill-hard-blurb = Plays every day
skill-best-blurb = Shows no mercy
skill-random-blurb = Has no idea
hue-red = Red
hue-blue = Blue
hue-green = Green
hue-purple = Purple
hue-yellow = Yellow
hue-teal = Teal
hue-pink = Pink
hue-grey = Grey
hue-navy = Dark blue
hue-orange = Orange

## Round a match

gamepad-missing = { $name } has no gamepad. Plug one in, and press a button.
use-keyboard = Use the keyboard
match-start-over = Start over
change-seats = Change seats
rematch = Rematch
your-tally = You: { $tally }
against-bots = Against bots
race-my-best = Race my best
race-it = Race it
replays-use = Choose one to
replays-watch-it = Watch it

## Matches in How to play

guide-versus = Versus
guide-versus-text =
    Everybody gets the same pieces. Clear two or more rows at once to send rows to an opponent: a four, a T-spin or a run of clears sends the most. Rows that are sent to you wait in the meter beside your well, and rise when a piece clears nothing. Clear rows first, and they are cancelled. The last one standing wins the round.
guide-arena = Arena
guide-arena-text =
    Up to six snakes share one garden. Eat to grow, and make the others crash. Head to head, the longer snake lives, and equals both die. A dead snake leaves food, and late in a round the walls close in. The last one alive wins.
guide-by-turns = By turns
guide-by-turns-text =
    Up to four players share one board, so one phone is enough. A turn has two swaps, and making a special earns another. Mind what you leave for the next player. The best score after five rounds wins.
guide-races = Races
guide-races-text =
    In Play together, any mode or level can be raced, with the same deal for all. The first to reach the goal wins; with no goal, the best score does, after three minutes at most. Race my best, under Records, sets you against the ghost of your record.

## The way into a room

play-online = Play online
play-online-blurb = Play with friends on other devices. Nobody needs an account.
room-make = Make a room
room-make-blurb = Choose the match, and send your friends the link.
room-join = Join a room
room-join-blurb = With a friend's link or code.
room-join-label = The room's link, or its code
room-code-rule = A room's code is nine consonants, such as BCD-FGH-JKL.
room-own-name = Your name
room-own-name-label = What should the others call you?
room-not-set = Not set
room-server = Server
room-server-label = One player runs “grid-arcade serve” or “scripts/web”. Enter the address that it shows
room-server-rule = That is not a server's address, such as http://192.168.1.5:8417/.
room-on-other-site = That room is on another site. Open its link in the browser.
room-privacy = What is sent
room-privacy-text = Nothing, until you make or join a room. Then the server gets your name, your moves and the match that you choose. It stores none of them.
room-connecting = Connecting…

## The lobby

room-title = Room
room-lobby = Lobby
room-invite = Invite friends
room-invite-text = Send the link, or let a friend's camera read the QR code. With the code alone, they choose Play online and Join a room, on the same server.
room-local-link = This link works only on this computer
room-local-link-text = For other devices, run “grid-arcade serve --lan”, and make the room at the address that it shows.
room-ready = Ready
room-not-ready = Not ready
room-take-back = Wait, not yet
room-playing = Playing
room-watching = Watching
room-away = Away
room-has-left = Has left
room-reconnecting = Reconnecting…
room-seat-is-kept = Your place is kept for a minute.
room-guest = Guest
room-you = You
room-host = Host
room-round-trip = { $count } ms
room-free-seat = Free seat
room-invite-or-bot = Invite a friend, or add a bot
room-sit = Take a seat
room-only-watch = Just watch
room-you-watch = You are watching, and a seat is free.
room-watch-match = Watch the match
room-match-runs = A match is being played.
room-others-ready = Everyone else is ready.
room-waits-for = Waiting for { $name }
room-waits-for-several = Waiting for { $count } players
room-waits-for-seats =
    { $count ->
        [one] One seat is still free.
       *[other] { $count } seats are still free.
    }
room-change = Change
room-next-match = Next match
room-seats = Seats
room-remove-who = Remove from the room?
room-leave = Leave the room
room-confirm-leave = Leave the room?
room-leaving-resigns = You give up the match.
room-link-returns = Its link brings you back, as long as somebody stays.

## A room's match

room-menu = Menu
room-leave-short = Leave
room-match-goes-on = The match goes on.
room-resign = Resign
room-wants-rematch = Wants a rematch
room-see-next-match = To the lobby
room-match-changed = The host has chosen another match.
room-match-stopped = The match was stopped. Its replay so far is kept.
room-out-of-step = A player's game differed from the server's, so they had to leave.
emote-hello = Hello!
emote-good-luck = Good luck!
emote-wow = Wow!
emote-oops = Oops!
emote-good-game = Good game!
emote-again = Again?

## Why a room says no

room-not-in = No way in
room-out = Out of the room
room-try-again = Try again
room-replay-kept = The last match is kept under Replays.
room-you-left = You have left the room.
room-unreachable = No server answers at { $server }. Check the address and your network.
room-none-on-site = This site does not answer for rooms. Either you are offline, or it has only the games: rooms need “grid-arcade serve”.
room-connection-lost = The connection was lost, and did not come back within a minute.
room-mismatch = Your game differs from the server's, so it cannot go on. This is a fault in Grid Arcade, and not yours.
room-unreadable = The server's answer cannot be read. Check that it is a Grid Arcade server.
room-other-release = The server runs Grid Arcade { $theirs }, and you have { $own }. Both need the same release.
room-no-such-room = No room has that code. Check it, or ask for a new link.
room-code-taken = Another room has that code. Try again for a new one.
room-full = The room is full: it holds { $count } people.
room-server-full = The server has no space for another room. Try again later.
room-too-many-rooms = Too many rooms were made from your network. Try again later.
room-server-busy = The server has too many connections, from your network or in all. Try again later.
room-too-many-guesses = Too many wrong codes were tried. Wait a minute.
room-too-fast = That was too much at once. Wait a moment.
room-not-understood = The server could not read what was sent to it.
room-bad-handling = The server does not take your Blocks handling. Check it in Settings.
room-removed = The host has removed you from the room.
room-replaced = You have joined this room again in another window.
room-idle = The room was closed, since nothing had happened for a long time.
room-server-stopping = The server is stopping.
room-not-host = Only the host can do that.
room-no-free-seat = Every seat is taken.
room-no-such-member = That player is no longer in the room.
room-still-playing = A player cannot be removed during their match.
room-too-many-bots = There is no space for another bot.
room-bot-too-costly = That bot thinks too hard for a room. Choose another.
room-level-too-costly = That level is too large for a room. Choose a smaller one.
room-bad-setup = That match cannot be played: { $cause }

## Serving the page

serving-at = Grid Arcade is at { $url }
serving-also-at = If a phone cannot reach that, try { $url }
serving-scan = Scan this with a phone on the same network:
serving-no-network = Other devices cannot reach this address. Join a network, or give --bind an address on one.
serving-lan-tip = To play on a phone on the same network, add --lan.
serving-stop = Press Ctrl+C to stop.
serving-no-page = The page has not been built, so only desktops can join rooms. In Grid Arcade's source, run scripts/web --build, and then grid-arcade serve --web target/web

## Exporting and importing a profile

profile-exported = Exported. Games played: { NUMBER($games) }; records: { NUMBER($records) }; replays: { NUMBER($replays) }; suspended games: { NUMBER($suspended) }; levels: { NUMBER($levels) }.
profile-left-out = { $file } cannot be read, so it is not in the export.
profile-not-exported = The profile is too large for one file. Move some long replays out of its folder.
profile-imported = Imported. Games played: +{ NUMBER($games) }; records: +{ NUMBER($records) }; replays: +{ NUMBER($replays) }; suspended games: +{ NUMBER($suspended) }; levels: +{ NUMBER($levels) }.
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
browser-will-not-copy = The browser would not copy that.
browser-will-not-paste = The browser keeps the clipboard to itself. Press Ctrl-V in the field, or touch and hold it.
browser-will-not-read = The browser cannot read that. Is it a folder?

## The command line

replay-sound = The replay is sound.
bot-in-room = The bot is in the room { $link }
bot-won = The bot has won. The match's checksum is { $checksum }.
bot-lost = The bot has lost. The match's checksum is { $checksum }.
bot-watched = The bot had no seat, and watched. The match's checksum is { $checksum }.
bot-drew = It is a draw. The match's checksum is { $checksum }.
match-modes = Modes for several seats
seat-list = Seats
draw-count = Draws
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
option-race = Race
option-sprint = 40 rows, speeding up
option-sprint-20 = 20 rows
option-sprint-40 = 40 rows
option-sprint-100 = 100 rows
option-map = Map
option-lawn = Lawn
option-stones = Stones
option-windmill = Windmill
option-burrows = Burrows

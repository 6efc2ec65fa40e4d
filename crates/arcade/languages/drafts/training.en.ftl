## Blocks training

sprint-20 = Sprint 20
sprint-40 = Sprint 40
sprint-100 = Sprint 100
puzzles = Puzzles
finesse = Finesse
blocks-sprint = A race of 20, 40 or 100 rows
blocks-sprint-20 = 20 rows, at constant gravity
blocks-sprint-40 = 40 rows, at constant gravity
blocks-sprint-100 = 100 rows, at constant gravity
blocks-puzzles = Spins, perfect clears, openers
blocks-finesse = Learn the shortest keys
option-race = Race
option-sprint = 40 rows, speeding up
option-sprint-20 = 20 rows
option-sprint-40 = 40 rows
option-sprint-100 = 100 rows
pieces = Pieces
pieces-left = Pieces left
keys-per-piece = Keys/piece
pieces-per-second = Pieces/s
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
controls-note = Choose a control to change its keys and buttons, or to add more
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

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

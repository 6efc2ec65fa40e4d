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

browser-will-not-copy = The browser would not copy that.
browser-will-not-paste = The browser keeps the clipboard to itself. Press Ctrl-V in the field, or touch and hold it.
browser-will-not-read = The browser cannot read that. Is it a folder?

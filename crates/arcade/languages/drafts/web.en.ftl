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

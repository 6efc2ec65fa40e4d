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

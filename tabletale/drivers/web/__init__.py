"""The table screen and the phones: a small web server beside whichever driver runs the game.

    driver's loop --effects--> `relay` --`Snapshot`--> `server` --each audience's own page--> browsers
    driver's loop <--a `Tap`-- `relay` <-------------- `server` <--a control's id and stamp-- browsers

The loop only ever swaps in a newer snapshot, and a browser asks for the latest. Nothing is queued for a phone, so a
slow one costs the game nothing.
"""

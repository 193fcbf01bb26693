"""Reads printed cards and pages from a picture, for a player who cannot read them.

    bytes -> `pictures` -> `detection` (where lines are) -> `recognition` (what they say) -> `cards` or `page`
                                                                    `aiming` says what was wrong with the picture

All of that runs in `process`, a child that is started for the first picture. A picture is only ever in memory.
"""

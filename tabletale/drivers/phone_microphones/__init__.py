"""A phone as its player's microphone.

    phone --chunks--> `microphones` --> `stream` (the table's own detector, turns and recogniser) --> words
    table's microphone --> words --> `arbiter`, which drops those that a phone has delivered

In its player's turn a phone's words are the table's too. Out of turn they are a whisper, and act as if typed there.
"""

# What the terminal shows besides the host's lines.

host: Host
table: Heard
again: Heard again
story: The story so far
round: Round {round}
turn: "{name}'s turn"
speaking: Speaking
mode.waiting: Listening for "{wake}"
mode.answer: Listening for an answer
mode.reading: Listening to the reading
mode.scene: Listening to the scene
typing: Type what you would say
microphone: Mic {meter}
microphone_off: Mic off
keys.voice: Space interrupt · F2 mic on/off · F4 change story · Ctrl-C save and quit · or type
keys.text: F4 change story · Ctrl-C save and quit · "help" says what fits now
screen: "The table screen is at {url}"
phones: "Phones on this network: open http://{address} and give the code {code}"
ignored: That fits nothing just now. Type "help" to see what does.
other_addresses: "If a phone cannot reach that, this computer is also at {addresses}"

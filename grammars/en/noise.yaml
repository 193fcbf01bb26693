# What recognisers write when nobody has spoken to the host. The laughter pattern is in language.yaml.
# Entries are in lower case and without punctuation.

# An utterance made only of these, and of laughter, is not speech.
noise_words: [
  ah, aah, ahem, argh, aw, aww, achoo, beep, boo, brr, ding, eh, er, erm, ew, grr, hm, hmm, hoo, huh, m, mm, mhm,
  oh, ooh, oo, oof, ow, pff, pfft, phew, psst, sh, shh, tsk, ugh, uh, um, umm, whew, whoa, whoo, woo, woohoo, wow, yay,
  applause, clapping, cough, coughing, coughs, laughing, laughs, laughter, sigh, sighs,
]

# Whisper learnt these from video subtitles, and writes them over noise. They count as a whole utterance only.
inventions:
  - you
  - thanks for watching
  - thank you for watching
  - thank you so much for watching
  - thank you very much for watching
  - please subscribe
  - like and subscribe
  - see you in the next video
  - i'll see you in the next video
  - subtitles by the amara org community

# Whisper writes these over noise too, but people also say them.
doubtful: [
  thank you, thanks, thank you very much, bye, bye bye, okay, so, the, and, i, yeah, hey, hello, what, oh my god,
  i'm sorry, i don't know, let's go, music, see you next time, all right,
]

# Listeners say these to each other all the time. They are an answer only straight after the question.
backchannels: [okay, ok, all right, alright, right, uh huh, good, very good, fine]

# What a recogniser that writes bare lower-case words (Vosk) needs to know about English.
# The keys are fields of voice.recognition.dictation.Dictation.

# Written over silence and breath.
phantoms: [the, huh]

# Always begin with a capital. "May" and "march" are more often verbs.
capitals: [
  i, "i'm", "i'll", "i'd", "i've", mr, mrs, ms, dr,
  monday, tuesday, wednesday, thursday, friday, saturday, sunday,
  january, february, april, june, july, august, september, october, november, december, christmas, easter, halloween,
  africa, america, american, asia, australia, britain, british, canada, chinese, egypt, england, english, europe,
  france, french, german, germany, india, ireland, irish, italian, italy, japan, japanese, london, mexico, paris,
  rome, russia, russian, scotland, spain, spanish,
]

# A sentence is a question if it opens with an asker and a helper, or with a helper and a subject.
askers: [who, what, when, where, why, how, which]
helpers: [
  am, is, are, was, were, do, does, did, can, could, will, would, shall, should, may,
  "isn't", "aren't", "wasn't", "doesn't", "didn't", "can't", "couldn't", "won't", "wouldn't",
]
subjects: [i, you, he, she, we, they, there, anyone, anybody]

# Never taken for a name, however like one they sound, nor given a capital because a player is called so.
everyday: [
  a, all, am, an, and, any, are, as, at, be, been, but, by, can, come, did, do, for, from, go, had, has, have, he, her,
  here, him, his, how, i, if, in, is, it, just, man, many, may, me, more, my, "no", not, now, of, "on", one, or, our,
  out, said, same, say, see, she, so, some, than, that, the, their, them, then, there, they, this, to, too, two, up,
  us, was, we, well, were, what, when, who, why, will, with, "yes", you, your,
]

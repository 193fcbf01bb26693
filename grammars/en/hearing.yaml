# What hearing and speaking need to know about English. The keys are the fields of voice.language.Language.
# Entries are in lower case and without punctuation.

# After one of these the host waits longer for the rest of the sentence.
unfinished: [
  a, an, the, and, but, or, nor, because, although, though, if, unless, until, while, when, whenever, where, whether,
  than, that, which, who, whose, as, of, to, at, by, for, from, with, without, into, onto, upon, towards, between,
  my, your, his, its, our, their, every, very, i, he, she, we, they, is, are, was, were, had, has, have, been, would,
  could, should, will, shall, might, must, said, then, suddenly, um, uh, er, erm, mr, mrs, dr,
]
# Of those, the ones that can close a sentence: "Come in, he said."
may_be_last: [said, that, been, is, are, was, were, had, has, have, would, could, should, will, might, must, then, suddenly, while, though, his]

# What the referee needs to see that one sentence denies what another says ("It flew", "It didn't fly").
# The words of `skipped` and `joiners` are also left out of what a sentence adds to the story, so a change to any
# list calls for `python -m benchmarks.grouping_fit --write`.
# Lower case, separated by spaces. An apostrophe splits a word, except that "n't" is a word of its own.

negations: >-
  not n't no never nobody nothing none neither nor cannot
  dont doesnt didnt isnt arent wasnt werent cant couldnt wont wouldnt shouldnt hasnt havent hadnt aint

# A negation denies the next word that is not one of these. "Only" and "just" are left out on purpose:
# "not only flew" does not deny the flying.
skipped: >-
  a an the this that these those some any all one
  i me my we us our you your he him his she her it its they them their there
  am is are was were be been being do does did have has had will would can could
  to of in on at by for with very really even ever quite s d ll m re ve

# A negation reaches no further than one of these, or a punctuation mark.
joiners: and but so because then until

# How people stumble when they read aloud. The first five are regular expressions over plain words.

filled_pauses: um+|uh+|uhm+|erm+|er
# Said before the words that replace a slip.
corrections: >-
  ((oh|oops|ah|no|wait|sorry|hang on|hold on|actually|or) )*(sorry|oops|whoops|wait|hang on|hold on|no no|pardon|pardon me|excuse me|i mean|i meant|rather|scratch that|make that|that says|that should be|that should say)( (no|sorry|wait))?
denials: (actually |oh )?no
# Said between two tries at a sentence.
restarts: >-
  ((oh|no|wait|sorry|okay|hang on|hold on) )*((let me|i will|can i|let us|i am going to) (just )?(start|try|do|say|read|begin) (that |it |this )?(again|over)|start (again|over)|from the top|take two)
# Said about the page, in mid-sentence.
asides: >-
  ((oh|no|wait|sorry|hang on|hold on) )*(hm+|mm+|eh|what (does|did) (that|this|it) say|what (is|was) (that|this)( word)?|what (did i write|have i written|have i put|did i put)( here| there)?|i can ?not (even )?read (my own (hand)?writing|my (hand)?writing|that|this|it)( word| bit)?|my (hand)?writing is (so )?\w+|where was i|(i have |i )?lost my place|what is the word|how do you say( it| that| this)?|what do you call it|what is it called|what is (his|her|its) name)
# A correction that comes after the reading. It is matched on words that are not spelt out.
afterthought: >-
  (?P<apology>((oh|oops|no|wait|sorry|hang on) )+)?(?P<meaning>i mean |i meant |that should (be|say) |make that )?((a|an|the) )?(?P<new>[\w']+)( not ((a|an|the) )?(?P<old>[\w']+))?( sorry)?

never_doubled: [
  a, an, the, and, but, or, because, if, of, to, at, for, from, with, into, about, than, except, until, his, its, our, their,
  i, he, she, we, they, who, "he's", "she's", "it's", "they're", "we're", "i'm", "there's", "he'd", "she'd", "i'd", my,
]
stammers: [stammered, stuttered, stammers, stutters]  # speech verbs
needs_more: [if, when, then, until, what, one, "on", in, at, and]  # words that begin so are no whole sentence
runs_on: [mean, meant]  # a correction that ends on these needs no pause after it
opens_a_clause: [and, but, so, then, i, he, she, we, they, it]
# One of these may be said for another.
kinds:
  - [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  - [red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray]
  - [left, right]
  - [north, south, east, west]
  - [he, she, they]
  - [his, her, their]
  - [was, were, is, are]
# One of these is enough to show where a correction joins the sentence.
anchors: [a, an, the, his, her, its, my, our, their, your, to, in, "on", at, of, for, from, with, into, onto, under, over, by]

# How English is spoken, whatever the game. Lists are comma-separated, in lower case.

wake_word: Narrator
greetings: hey, hi, oi, g'day, ok, okay, oh, so, and, yo, hello, excuse me, sorry, right, righto, well, wait, no

# Speech and templates are both rewritten by these two tables, so either spelling matches.
endings: {"n't": not, "'s": is, "'re": are, "'ve": have, "'m": am, "'ll": will, "'d": would}
spellings:
  "let's": let us
  lets: let us
  "can't": can not
  cant: can not
  cannot: can not
  "won't": will not
  "ain't": is not
  dont: do not
  didnt: did not
  isnt: is not
  wasnt: was not
  havent: have not
  im: i am
  ive: i have
  thats: that is
  whats: what is
  whos: who is
  whose: who is
  everyones: everyone is
  everybody: everyone
  anybody: anyone
  somebody: someone
  nobody: no one
  gonna: going to
  gotta: got to
  wanna: want to
  gimme: give me
  yess: "yes"
  yesss: "yes"
  yessss: "yes"
  noo: "no"
  nooo: "no"
  noooo: "no"
  ok: okay
  alright: all right
  write: right
  dun: done
  dunn: done
  reddy: ready
  spelt: spelled
  favourite: favorite
  favour: favor
  rumour: rumor
  neighbour: neighbor

# One whole word. Two syllables are asked of "he" and "ho", which are words too.
laughter: "(mu|mw|bw|a)?(h+a+)+h*|a?(h+[aeiou]+){2,}h*|he+h+|hee+|lol|ahem"
sound_captions: '[\[(*]\s*\w*\s*(laugh|cough|clap|applau|cheer|sneez|music|noise|silen|inaudible|blank)[\w ]*[\])*]'
hesitations: um, umm, uhm, er, erm, hmm, hm
# Dropped from the front or the back of a command.
openers: >-
  okay, all right, oh, uh, ah, so, and, but, then, now, actually, please, sorry, hey, i think, i guess, i mean, i said, i just said, i already said,
  i would say, i reckon, we think, looks like, it looks like, maybe, guys, just, ooh, honestly, basically, obviously, you know, anyway, aw, aww
closers: >-
  please, thanks, thank you, now, then, too, also, as well, actually, i think, i guess, for us, for me, here, guys,
  already, though, for that, for this one, this round, for now, for a minute, for a second, for a moment, for a bit, for a while, to me, for sure, at all, if you can, if that is okay, right now, so far, at the moment, a bit, a little, a little bit, this time, instead, like i said, as i said, uh
# Dropped only before a pause: "Well, done" is a player, and "Well done" is praise.
interjections: >-
  well, no, no no, no wait, nope, yes, yeah, yep, right, wait, oops, whoops, look, listen, good, great, fine, hang on, hold on,
  wow, phew, whew, ah, yay, aha, oh my gosh, oh my god, oh no, here we go, there we go, you know what, let me see, let me think, one second, excuse me,
  to be honest, finally, at last, that is it, cool, nice, perfect
afterthoughts: love, pet, dear, hon, honey, mate, darling, pal, buddy, duck, dude, sir, obviously, i reckon, ta, cheers, everyone, you guys, folks, people, sorry, well done, nice one, good job, go on, go ahead, start the timer, start the clock, finally, at last, definitely, for sure, of course, honestly
courtesies: please, thanks, thank you
softeners: actually, really, just, definitely, totally, probably, also, please, quickly, already, basically, obviously, absolutely, kindly, even, quite
# Dropped anywhere but in a reading or a scene.
requests: >-
  can you, could you, would you, will you, can we, could we, shall we, can i, could i, let us, would you mind,
  i want to, we want to, i would like to, we would like to, i want you to, i would like you to, we need to, i need you to,
  do you know, tell me, tell us, remind me, remind us, go ahead and, kindly, we should, time to,
  you can, let me, may i, may we, is it possible to, is it okay if we, is it okay if i, do you mind, how about we, why do not we, why not,
  i wonder, i was wondering, any chance you could, we would like you to, we want you to, i need to
second_thoughts: no wait, wait no, no sorry, sorry no, i mean, i meant, scratch that, make that, or rather, no actually
apologies: sorry  # "Sorry, Ana" is said to Ana
consolations: sorry, bad luck, hard luck, tough luck, unlucky, nice try, good try, no offence, no offense, forgive me, apologies
all: everyone, all
exceptions: but, except, apart from, bar, besides, other than, not, minus, without, save
objections: hang on, hold on, wait, but, no, what about
plain_yeses: yes, yeah, yep, yup, aye, i am, so am i, so have i, i have, uh huh, mhm
cries_before_a_yes: oh, ooh, ah
about_the_game: game, round, story, won, winner
only_padding: okay, right, all right, fine, good, oh, yeah, no, well  # before "and", these answer nothing
doubts: wait, hang on, hold on, hold up, one second, one sec, just a minute, just a second, let me think, let me ask, on second thought, on second thoughts
agreements: yes, yeah, yep, yup, sure, okay, all right, right, fine, go on, go ahead, correct
follow_ups: and, what about, how about
short_second_thoughts: no, sorry, wait, actually
retractions: >-
  do not, do not bother, do not do that, never mind, nevermind, forget it, forget that, no need, leave it, leave it as it is, we are fine,
  you are fine, no, nope, nah, cancel, cancel that, scratch that, ignore that, or not, maybe not, better not, just kidding, only joking,
  scrap that, scrap it, strike that, drop it, drop that, disregard that, ignore me, ignore it, cancel it, forget i said that, leave that,
  not really, not that, let us not, rather not, take that back, i take it back, i take that back, i changed my mind, i have changed my mind
around_a_retraction: actually, wait, sorry, oh, well, okay, hang on, hold on, on second thought, on second thoughts, thanks, please
# How a request begins that asks about the game, and how one begins that asks for something.
question_openers: >-
  did, does, do i, do we, do you, do they, is, are, am, was, were, has, have i, have we, have you, have they, had, what, why, who, whom, when, where, which, how,
  would it, would that, would i, would we, will i, will we, will it, will that, tell me, tell us, remind me, remind us, i wonder, i was wondering
asking_for: >-
  can i pick, can i choose, can i vote, can i grab, can i have, could i have, may i have, can i do, can i get, can i take, can i go with,
  can you, could you, would you, will you, can we, could we, shall we, let us, any chance, is there any chance, how about, what about, why not, why do not we, why do not you, do you mind, is it possible to, is it okay if, do you think you could,
  do you think we could, i wonder if you could, i was wondering if you could, i was wondering if we could, how about we, what do you say, is there a way
no_question: has to, had to, is correct, is good, is right, is fine, is okay, what a, what an, how funny, how lovely, was that ever
# After a comma, in words that end on a full stop: "I play the Bar, which is where I live".
before_a_comment: which is, which was, which means, which makes, was not no, was not nothing, was not anything, is not no, is not nothing, where he, where she, where they, when he, when she, when they
likewise: so is, so are, so am, so was, so were, so has, so have, so do, so does, so did
tags: eh, yeah, yes, ja, right, okay, all right, hey, no, shall we, would you, would ya, will you, will ya, innit, please
asking_leave: can i, could i, may i, should i, should we, shall i, do i have to, must i, must we
negations: not, no, never, rarely, hardly, barely, seldom, without, neither, nor, stop
# Idioms, and a condition that is not about being recorded: "as long as Mum never hears".
harmless_denials: >-
  \b(((as|so) long as|provided|just do not)(?!.*\b(record|tape|keep|save|store|voice|mine|me|my)) .*|(not see )?why not|(no|not|not a) (mind|problem|issue|worr|wahala|drama|objection|bother|trouble|(see )?(the |any |what )?harm))
contradiction: (oh |but )?(yes|yeah) (i|he|she|mine|it) (did|do|does)$
prohibitions: no, do not, never, no need to, not, you must not, you should not
one_word: no one

joiners: and, plus, with, also, then
possessives: is  # how 's is spelt out
list_joiner: and  # between typed names, where the other joiners could be part of one
in_a_sentence: {into: in, onto: "on"}  # "breaks into the Diner" plays Break In
links: with, as, to, like, match, matches, matched, join, joins, alongside  # between the names of one group
own_links: with, like, to  # after "mine is"
before_a_link: am, is, go, goes, belong, belongs, should, be, the, one, in, more, closer  # in "I should be in with"
described_alike: are the, were the
alike: both, all, same, match, pair, together, so, had, said, wrote, put, went
apart: alone, own, separate, different, odd, solo, himself, herself, itself
place_joiners: in, at, on  # between cards: "Tammy in the Library"
articles: the, a, an, my, our
definite_article: the
myself: i, me, my, mine, myself
for_oneself: for me
in_private: private, privately, secret, secretly, quietly, whisper, nobody else, only me, just me
claims: that is mine, that one is mine, that one was mine, that was mine, it is mine, it was mine
my_own: mine, my
object_pronouns: him, her
somebody_else: he, him, his, she, her, hers, they, them, theirs
winning: win, get, take
second_persons: you, your
third_persons: he, she, they
before_own_name: it is, this is, i am, my name is
before_a_next_name: that is, this is, there is, here is, he is, she is
after_own_name: here, speaking
before_a_lead_in: >-
  okay, all right, right, so, well, oh, ah, uh, ooh, yeah, yes, sorry, and, now, then, fine, hi, maybe, i think, i guess, ready, righto, let me see, here goes, i know, got it
# A lead-in that only the classifier knows must hold one of these. "Beat well, and serve" is a recipe's.
about_a_reading: >-
  i, me, my, mine, we, us, our, ours, you, your, it, this, that, here, one, page, book, chapter, from, says, goes, turn, sentence, phrase, line,
  title, call, about, everyone, okay, right, ready, sorry
no_titles: yes, yeah, yep, no, nope, okay, sure, yes please, no thanks, done, ready, we are ready, i am ready, i am done, you choose, you pick
about_readings: phrases, readings, answers, sentences, everyone, round, last
about_topics: topic, covered
a_little_time: need, bit, little, minute, moment
a_set_time: minute, moment
asking_the_table: >-
  what do you think, what do you reckon, what do you say, what about you, any ideas, what shall we call it, what should we call it
goes_on_with: and, but, because, until, which
trails_off: and, but, or, because, the, a, an
needs_an_object: and, or, but, the, a, an, to, with, from, my, uh  # a command that ends on these has broken off
whole_with_to: want to, like to, love to, have to, need to, happy to  # unless it ends as "I'd love to." does
never_last: the, a, an  # dots after these are no flourish
clears_the_throat: okay, all right, right, righto, let me see
people_at_the_table: i, me, my, mine, you, your, yours, we, us, our, card, cards, point, points
enhancing: enhance, enhances, enhancing
worth_most: worth more, worth most, worth the most, more points, most points, higher, highest
in_the_pool: from the pool, in the pool, from the middle, in the middle
in_the_hand: from my hand, in my hand
the_one_in_hand: mine, my one, my own, one i have, one i hold
and_draws: draw the rest, draw the other, draw the others, rest from the deck
before_points: put down, played, laid down, a total of, got, only, just
speech_verbs: said, says, cried, shouted, asked, replied, thought, whispered, sighed, muttered, answered, yelled, exclaimed, murmured
before_a_quoted_word: say, saying, says, said, called, shout, word, with
before_no_speech: have
refusals: no, nope, nah
table_words: card, cards, point, points, best, same, group, groups, winner, story, others, end, sentence, phrase, prompt
game_words: game, number, option
seat_words: seat, player, number, seat number, player number
card_words: card, cards, number, numbers, card number
plot_words: plot, number, plot number
numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen
not_numbers: o, oh
in_a_number: a, and, point, minus, negative, quarters
one_of_a_unit: a, an
more: more, extra, another
amounts:
  fractions: {half: 1/2, a half: 1/2, one half: 1/2, a quarter: 1/4, quarter: 1/4, three quarters: 3/4}
  units: {second: 1, sec: 1, minute: 60, min: 60, hour: 3600}
  negative: (?:minus|negative) (.+)
  mixed: (.+) and ((?:a |one |three )?(?:half|quarters?))
  decimal: (.+) point (.+)
  article: ^a (?=hundred|thousand|million)
  around_a_count: ^and | (of )?an?$
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
ordinal_digits: '([1-9][0-9]?)(st|nd|rd|th)'
last: last, final, latter
upper_prompt: top, the top, upper, former, earlier
lower_prompt: bottom, the bottom, lower, latter, later
after_a_place: one  # no number in "the second one"
# Other words for an episode's genre.
genres:
  comedy: funny, silly, comic, laugh
  mystery: detective, crime, clues
  horror: scary, spooky, creepy, frightening
  romance: love, romantic, lovey, soppy
  drama: serious, sad, dramatic
# For the classifier, which has no template to say what a word is doing.
stand_ins: {"@seat": Sam, "@game": Same Page, "@episode": mystery, "@card": Tammy, "@plot": Whodunit, "@place": second}
not_only_numbers: one, ones, first, second, last, final, latter
before_a_number: number, card, cards, prompt, option, plot, and, with, play, playing, take, pick, choose, do, use, have, go, for, at, to, is, be, say, just, scene
before_a_pronoun: this, that, last, next, first, second, which, good, big, no
hedges: not sure, not sure yet, do not know, can not decide, can not choose, have not decided, let me think
suppositions: if, what if, suppose, supposing, say
leanings: tempted, leaning, torn  # towards a choice that is not yet made
contrasts: but, though, however
choosing: >-
  let us take, that will be, that would be, that is got to be, it is got to be, it must be, i will have, we will have, i will take, we will take, i will go with, we will go with, i am going with, i will go for, let us have, let us do, let us go,
  i pick, i choose, i prefer, i vote for, give me, give us, give it to, it has to be,
  i will give it to, i am giving it to, i am going to give it to
before_a_giver: from, off, not, instead of, of, rather than, i said, you heard
none: none, nothing
nothing: none, nothing, nil, nada, zilch, not, no
totals: so, makes, is, equals, altogether, total
before_a_total: it is, it is really, it is only, total, total is, total to, to be, should be, so, makes, make it, up to, come to, comes to, came to, meant, actually
before_a_sum: total is, total of, makes, come to, comes to, came to, so that is
before_a_worth: for, is, worth
points: point, points
all_of_them: those, them, these
what_it_was: was, were, had, scored
before_a_slip: i said, i told you, i gave you, i called, instead of, rather than, me on
before_a_value: for, is, worth, another, other, this, that
after_a_keyword: one, card, thing, guy
before_a_setting: in the, at the, by the, on the
not_that: other, else, forgot, instead
the_other: the other
about_a_story: story, call, name, happen, remind, again, tell, kind, mention, yet, bit, many, much, still, said, whose
asking_a_name: called, name, named
rules_out: not
only: just, only, alone
vague: more, extra, another, add, less
number_homophones: {won: 1, to: 2, too: 2, tree: 3, for: 4, fore: 4, ate: 8}

# Never taken as a near miss of a name, nor as a new player's name.
common_words: >-
  a, about, again, all, almost, also, am, an, and, any, anyone, are, as, at, be, because, but, by, can, come, cool, could, did,
  do, does, done, everyone, fine, for, from, game, get, go, going, good, got, great, had, has, have, he, hello, her, here,
  hi, him, his, how, i, if, in, is, it, just, know, let, like, look, me, mine, more, my, nearly, next, nice, no, not, now, of,
  myself, oh, okay, on, one, or, our, out, play, please, put, ready, really, right, same, say, see, she, should, so, some, someone,
  sorry, stop, sure, thank, thanks, that, the, their, them, then, there, these, they, thing, think, this, those, to, too,
  up, us, wait, want, was, we, well, were, what, when, where, which, who, why, with, would, wow, yeah, yes, you, your

# Spellings that English letter-to-sound rules get wrong in names. A name is tried both ways.
name_sounds: {"bh": v, "mh": v, "^s(io|ea|ia)": sho, "^j(?=os|ua|av|or)": h, "^x(?=i)": sh, "^ao": ee, "^ng": w, "(?<=...)er$": a}
# Without commas, "Maya Ben" is two people, unless one of these holds the words together.
name_titles: >-
  aunt, auntie, aunty, uncle, grandma, grandpa, granny, grandad, cousin, mr, mrs, ms, miss, dr, doctor, captain, big,
  little, old, young, baby, other
family_names: mum, mom, mummy, mommy, mother, mama, dad, daddy, father, papa, gran, nan, nanny, grandmother, grandfather, granddad
relatives: >-
  mum, mom, mam, mummy, mommy, mammy, mama, dad, daddy, papa, gran, granny, grandma, nan, nana, nanny, grandad, granddad,
  grandpa, grandmother, grandfather, auntie, aunty, uncle
beginners: never played, have not played, our first time, my first time, new to this, new to it
same_game: same game, same one, rematch
other_players: different people, different players, new people, new players, other people, other players, different group
in_place_of: instead of, rather than
leaving: without, minus, except, not, no, leaving, left, gone, going, off, out, bed
for_a_moment: >-
  loo, toilet, bathroom, restroom, kitchen, kettle, tea, coffee, drink, drinks, snacks, phone, a minute, a moment, a sec,
  nipped, nipping, popped, popping, stepped out, be back, right back, coming back, miss this round, miss this one
for_good: home, taxi, bed, for good
already_gone: has left, have left, is left, has gone, have gone, is gone, went home, had to go
joining: joining, joins, playing, plays, taking, takes, back, here, instead, coming
sizes: big, little, wee, young, old, baby
mere_titles: mr, mrs, ms, miss, dr, big, little, old, young, other
cries: oh god, oh dear, oh lord, ugh, ay, bueno, alors, achha, hey, hi, whoa, yo, hang on, hold on, hold up, good grief, my bad, uh, eh, ah, ooh, oi, blimey, crikey, gosh, shoot, damn, och, ach, ag, eish, aye, ja, yep, yup, naw, nah, nope, hiya, righto  # between pauses, these are no names
people: people, persons, players, of us
not_names: narrator, clockwise, tonight, today, god
name_tails: ann, anne, marie, jane, lou, beth, jo, lee, lynn, mae, rose, sue, luc, paul, pierre, carlos, junior, senior
letter_names: {ay: a, bee: b, see: c, sea: c, dee: d, gee: g, aitch: h, eye: i, jay: j, kay: k, el: l, em: m,
  en: "n", oh: o, pee: p, are: r, tea: t, you: u, why: "y", zed: z, zee: z}
doubled: double

# Commands that can come at the end of a telling, in the same breath. All but the unmistakable ones need a pause first.
sign_offs_done: done, i am done, all done, finished, i am finished
sign_offs_end_scene: end scene, end of scene, end the scene, and scene, end seen, and seen, in scene, end of my scene
usual_plays:  # hearing scores these, with the cards that are within reach
  playing: ["I play {cards}", "I'll use {cards}", "{cards}"]
  enhancing: ["{name} enhances with {cards}", "{name} adds {cards}", "I'll add {cards}"]
  adding: ["I add {cards}", "{cards}"]
up_to_scene: that is my, that was my, that is the end of my, that is the end of the, end of, end of my  # whatever follows may be a misheard "scene"
scene_endings: end scene, end of scene, and scene  # hearing listens for these
sign_offs_change_story: change story
unmistakable: end scene, end of scene, change story
flourishes: cut, boom, bam, ta da, dun dun dun, sweet, okay, all right, and, aand, aaand, aaaand, phew, yeah, anyway  # alone before "end scene"
hands_over: your turn, your go, your turn now, it is your turn, it is your go, over to you, you are up  # beside a player's name
# These end a scene only as a sentence of their own.
scene_is_over: >-
  (that|this) (is|was) (the end of )?(my|the) (turn|scene|bit|part|go)( done| over| finished)?|that is (me|mine) (done|finished)|(my )?(scene|turn) (is )?(over|done|finished)|
  that is (all|it) (from|for) (me|my scene|my turn)|that is all i (have|have got|got)|i will (stop|leave it|end it) there|end of (my )?turn|i am (done|finished) with my (scene|turn)|over to you|a+nd cut

closing:
  phrase: the end
  shown: The End.
  # After one of these, "the end" is part of the sentence.
  leads_into: >-
    to, at, in, until, till, til, by, near, of, from, for, towards, toward, before, after, past, beyond, on, off, into, over,
    is, was, were, be, been, not, reached, reach, reaches, reaching, nearing, meant, means, saw, see, came, comes, about,
    like, finally, surely, truly, really, only, just, never, almost, nearly, even, await, awaited, awaiting, feared
  # "Happily ever after the end" is not a sentence about what came after it.
  complete: ever after
  # What recognisers make of a quick "The End". After a pause, at the very end, the host asks about these.
  mishearings: thened, thend, then, the and, the n, the ant, the ends, the hand, the ent, d end, end, and

# The names in the commands' examples. Spoken help puts the table's own in their place.
sample_names: Maya, Ben, Sam, Ana
list_of_two: "{first} and {last}"
choice_of_two: "{first} or {last}"

# A full stop after one of these ends no sentence.
abbreviations: mr, mrs, ms, dr, st, prof, capt, col, gen, lt, sgt, rev, jr, sr, vs, mt, fig, vol, ch, e.g, i.e
# For the stemmer.
irregular: {
  ate: eat, began: begin, bit: bite, blew: blow, bought: buy, broke: break, brought: bring, built: build,
  came: come, caught: catch, drank: drink, drove: drive, fell: fall, felt: feel, flew: fly, forgot: forget,
  fought: fight, found: find, gave: give, got: get, grew: grow, heard: hear, held: hold, hid: hide,
  kept: keep, knew: know, left: leave, lost: lose, made: make, met: meet, paid: pay, ran: run, rang: ring,
  rode: ride, said: say, sang: sing, sank: sink, sat: sit, saw: see, slept: sleep, sold: sell, spoke: speak,
  stole: steal, swam: swim, threw: throw, told: tell, took: take, went: go, woke: wake, won: win, wrote: write
}

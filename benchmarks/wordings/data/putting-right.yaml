# Model-written and model-labelled: a whole score or other cards, beside what they could be taken for.
writing:
  set_score: [
    "Narrator, Ben should be on three.", "Narrator, you've got Ana short, she should be on four.", "Narrator, put Sam on two points.",
    "Narrator, make Maya's score five.", "Narrator, Sam's total is actually three.", "Narrator, that's wrong, Ben has two in all.",
    "Narrator, Ana ought to have four points by now.", "Narrator, can you set Maya to three?", "Narrator, correct Ben's score, it's two.",
    "Narrator, by my count Sam is on four.", "Narrator, the score's off, Ana should be at two.", "Narrator, put Ben back to zero.",
    "Narrator, Maya's meant to be on three altogether.", "Narrator, please change Sam's total to six.", "Narrator, we make it four for Ana in total.",
    "Narrator, bring Ben's score up to five.", "Narrator, knock Maya's score down to two.", "Narrator, Sam is supposed to have three points.",
    "Narrator, no, Ana's on three, we've been counting.", "Narrator, reset Ben's score to zero.", "Narrator, Maya really has four points.",
    "Narrator, write down two as Sam's score.", "Narrator, hang on, Ben's score ought to be four.", "Narrator, update Ana to five points total.",
    "Narrator, you've miscounted, Maya should be up to three.", "Narrator, sorry, Sam only has two, fix that.", "Narrator, Ben's right score is three.",
    "Narrator, I think Ana should be sitting on four points.", "Narrator, could you make it so Maya has two?", "Narrator, start Sam off on three points.",
  ]
  score: [
    "Narrator, where do we stand on points?", "Narrator, how are we doing points wise?", "Narrator, who's up at the moment, score wise?",
    "Narrator, does Ben have any points yet?", "Narrator, has Sam got zero?", "Narrator, what are we all on?", "Narrator, how are the points looking?",
    "Narrator, is anybody on the board yet?", "Narrator, what's the damage, points wise?", "Narrator, where's Ana at with points?",
    "Narrator, is Ben on three?", "Narrator, should Ana be on four?", "Narrator, what's Sam on now?", "Narrator, has Maya got two or three?",
  ]
scene:
  play: [
    "Narrator, sorry, I meant Fred.", "Narrator, wrong card, I wanted Tammy.", "Narrator, no, make that the Diner.",
    "Narrator, can I use Dawn instead?", "Narrator, I've changed my mind, I'll do Shiloh in the Park.", "Narrator, wait, I said the wrong one, it's Benito.",
    "Narrator, actually I'd rather play Misha.", "Narrator, not that one, the Graveyard.", "Narrator, oops, that should have been Confess.",
    "Narrator, let me switch to Fred.", "Narrator, I'll go with the Library instead.", "Narrator, you misheard, I said Tammy.",
    "Narrator, hang on, change my character to Dawn.", "Narrator, scratch that, I'm playing Benito and Eavesdrop.", "Narrator, my mistake, it's meant to be the Bar.",
    "Narrator, before I start, make it Shiloh.", "Narrator, put that back, I'll take Misha.", "Narrator, I picked wrong, I want Get Lost.",
  ]
choosing:
  play: [
    "Give me the Tammy one.", "I'll have the Fred one, please.", "The Dawn one, he'll suit me.", "Let's go with the Benito one in the Park.",
    "I want that Fred who keeps boasting.", "I fancy the Shiloh one.", "Go on then, the Misha one.", "I want that Tammy, the forgetful one.",
  ]
picking:
  set_target: [
    "Narrator, let's play to three cards.", "Narrator, first to five wins.",
    "Narrator, make it four cards to win.", "Narrator, can we play to six instead?",
    "Narrator, set cards to win to 3.", "Narrator, can we make it first to five, please?",
    "Narrator, make it four, no, six cards to win.",
    "Narrator, can we make it first to three?",
    "Narrator, can we just go to three instead?",
    "Narrator, first to four, no, first to three.",
  ]
  cards_to_win: [
    "Narrator, is four cards enough to win, or am I dreaming?", "Narrator, did you say five to win, or did I imagine it?",
    "Narrator, remind me how many cards it takes to win.", "Narrator, how many does somebody need before they've won?",
    "Narrator, sorry, how many cards was it to win?", "Narrator, what's the target again?", "Narrator, how many cards wins it?",
    "Narrator, it's first to how many?", "Narrator, how many of these do I have to collect?", "Narrator, what number are we aiming for?",
  ]
groups:
  all_match: [
    "No, everybody but Sam had the rain.", "Not even close, all of us except Ana wrote that.", "It's everyone apart from Ben, we all said dog.",
    "Wrong, the whole table had it bar Maya.", "We all put the same thing except for Sam.", "Nope, everyone but Ben went with the storm.",
    "Come on, all of them but Ana's are about the cake.", "Everybody other than Maya had him falling over.",
  ]
judging:
  remarks: [
    "The one about the dragon was weird.", "The one about the soup was gross.", "The one with the dragon was sweet.", "The soup one was odd.",
    "That one about the dragon was a bit sad.", "The one about the soup is so strange.", "The dragon one was funny.", "The one with the soup was silly.",
    "The one about the dragon was quite clever.", "Ha, the one about the soup was daft.", "The one about the dragon was long.",
    "The one about the soup was cute.", "The one about the dragon is funny, isn't it.", "The one about the soup was a surprise.",
    "The one about the dragon was pretty funny.", "Oh, the one with the soup was dark.", "The one about the dragon was rude.",
    "The one about the soup didn't make sense.", "The bit about the dragon was funny.", "The one about the dragon was hard to hear.",
  ]

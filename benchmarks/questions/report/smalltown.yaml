# Model-written and model-labelled: questions, by the answer that fits. `none` has those that no answer fits.
a_turn: [
  "Okay, it's me, what do I actually do?", "I've got these cards, now what?", "Do I say the cards first and then tell the story?",
  "Can you walk me through a turn?", "How do I start my scene, dear?", "Please explain how I am to play when my chance comes.",
]
passing: [
  "I'm stumped, can you skip me?", "Do I have to do a scene this time?", "I haven't got any Character cards, so what do I do?",
  "Do I still score if I sit this turn out?", "What happens if every one of us passes?", "Maya's feeling shy, can she miss her go?",
]
cards_a_turn: [
  "Can I put the mayor and the baker down together?", "Is a Character on its own enough?", "Can I use two Activities in one go?",
  "What's the most cards I can put down at once?", "Is it compulsory to play an Activity also?", "Can I play my whole hand?",
]
length: [
  "Is a couple of lines enough for a scene?", "How long am I allowed to talk for?", "Ben's been going five minutes, is there a cutoff?",
  "Are you timing my scene?", "Does mine have to be as long as Mummy's?", "There is a minimum length for the scene?",
]
pool: [
  "What are those cards in the middle?", "Who do the Pool cards belong to?", "Can I play straight out of the Pool instead of my hand?",
  "If I take one from the middle, does it get replaced?", "What means the Pool?", "Am I allowed to draw from the Pool?",
]
qualifying: [
  "You said I'm not qualified, what do I have to do?", "Can I win without qualifying?", "How come Ana's qualified and I'm not?",
  "Qualified for what, sorry?", "If I carry on Ben's storyline, does that qualify me?", "What's this business about sharing plotlines?",
]
epilogue: [
  "What do we do in the Epilogue?", "Are we anywhere near done, it's getting late?", "Does everybody get one last scene?",
  "How many turns do we each get altogether?", "Are we allowed to go to the Epilogue early?", "How much more time will this game take?",
]
hand_size: [
  "Do I pick up after my go?", "Is there a hand limit?", "I'm down to one card, when do I get more?", "How many am I supposed to have in my hand?",
  "Can I have five cards?", "Do I draw before the scene or after it?",
]
swapping: [
  "My cards are rubbish, can I change them?", "Can I ditch the librarian and get someone else?", "Ben wants my Setting, are we allowed to trade?",
  "When am I allowed to do a swap?", "Can I exchange an Activity for a Setting?", "I'm never going to use this one, can I discard it?",
]
inventing: [
  "Can I give the sheriff a twin brother?", "Am I allowed to burn down the town hall?", "Do I have to carry on from where Maya left off?",
  "Can there be aliens in my bit?", "How much can I make up that isn't on the cards?", "Is it okay if the doctor dies in my scene?",
]
points: [
  "What's this little number on the card?", "Why does the baker say three?", "So a two and a three makes five points for me?",
  "Are the cards with higher numbers worth more?", "Do I count all the cards I played or just the biggest?",
  "These numbers on the cards are for what?",
]
enhancing: [
  "Can I jump in on Ben's scene?", "How do I use this Enhance card?", "Can I put an Enhance on mine?", "Ana's already enhanced it, can I as well?",
  "I want to add a bit to hers but I've no Enhance card.", "What other cards can I put in when I enhance someone?",
]
plot: [
  "Does it matter if we ignore the plot card?", "Do we need to get through all of those topics?", "What do I get for following the plot?",
  "Is the plot just a suggestion?", "What are we meant to do with this guidance?", "We've wandered miles off the plot, is that a problem?",
]
change_story: [
  "This is getting a bit dark for the kids, is there a way to stop it?", "Can I veto a scene?", "Do I have to give a reason if I say change story?",
  "What do I do if somebody's scene upsets me?", "Is there an X card or a safe word?", "Who's allowed to call change story?",
]
end_scene: [
  "That's all I've got, how do I tell you?", "Do I just stop talking when my scene's over?", "What were the words for finishing again?",
  "Do I say the end or what?", "Sam's finished, so why are you still waiting?", "Which phrase I should use to close the scene?",
]
modes: [
  "Are we playing together or against each other?", "What changes if we go competitive?", "In co-op, does everybody win?",
  "What's cooperative, is that like teams?", "Can you explain the two modes?", "I don't understand competitive versus cooperative.",
]
tie: [
  "Me and Ana are level, who wins if it stays like that?", "Is there a tiebreaker?", "What happens if it ends in a draw?",
  "Can two of us share the win?", "If the scores are equal, then how will you decide?", "What if we're tied on Activity points as well?",
]
episode: [
  "Episode, like on the telly?", "What do we get if we choose an episode?", "How is an episode different from the normal game?",
  "Does an episode give us somewhere to start from?", "What is meant by episode here?", "Standard or episode, I don't know what that means.",
]
joining: [
  "My husband's just come in, can you deal him in?", "Can I duck out before the end?", "Is there room for one more now we've started?",
  "Sam has to go home, can we carry on with three?", "Can my friend play too, she only just got here?", "A latecomer can enter in between?",
]
card_kinds: [
  "What's the difference between an Activity and a Setting?", "What are all these different types of card?", "Is the Setting just where it happens?",
  "Mine says Activity, what's that mean?", "Remind me what the four decks are?", "What is a Character card for, exactly?",
]
empty_deck: [
  "What if there's nothing left to draw?", "Do we reshuffle when the pile's gone?", "We're nearly out of Characters, what happens then?",
  "What do we do when there's no more cards?", "If the deck gets over, then what?", "Do we keep going once the deck's used up?",
]
none: [
  "Do I have to keep my cards secret?", "Should I tell it in the past tense or the present?", "Can we make our own cards?",
  "Am I allowed to take notes?", "Can we switch seats partway through?", "Can I look at the top card of the deck?",
  "Does the youngest player get a head start?", "Can I give some of my points to Maya?", "What does a coroner do?",
  "What's the difference between a town and a village?", "Who's your favourite character so far?", "What's a gazebo look like?",
  "Do they still have sheriffs in America?", "Would you want to live in a town like this?", "What's a good name for a goat?",
  "What's the smallest town in the world?", "Ben, is that meant to be a French accent?", "Did you base that on our neighbour?",
  "Where do you get these ideas from, Ana?", "Doesn't this remind you of where Gran lived?", "Is there any pizza left?", "Whose phone keeps buzzing?",
  "Sam, have you ever done any acting?", "Shall I open another bottle?",
]

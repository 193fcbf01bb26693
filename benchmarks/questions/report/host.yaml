# Model-written and model-labelled: questions, by the answer that fits. `none` has those that no answer fits.
privacy: [
  "Hang on, is this thing taping everything we say?", "Who else gets to hear this?", "I don't want my kids' voices ending up on some server.",
  "Does any of this get sent to the cloud?", "You're not storing all our gossip, are you?", "Our voices, you delete them after or they stay?",
]
saving: [
  "If we break for dinner, will you remember where we were?", "Can we pick this up next weekend?",
  "The battery's nearly dead, will we have to start all over?", "If Mum turns you off, is our story gone?",
  "Do I need to save before I shut the laptop?", "It is possible to continue the same game another day?",
]
wake_word: [
  "What do I call you when I want something?", "Do I need to say hey first every single time?",
  "How will you know I'm talking to you and not to Ben?", "Do I just speak to it, dear?", "What's the word that wakes you up?",
  "When you ask me something, can I just reply straight away?",
]
screen: [
  "I can't see the laptop from here, does that matter?", "Should we be looking at the display?", "Is it okay if I sit with my back to the monitor?",
  "Do you read everything out, or is some of it only on screen?", "Will I need my glasses for that little screen?",
  "Can we put the tablet on the shelf and just listen?",
]
mishearing: [
  "What do we do if you write down the wrong word?", "Is there a way to take something back?",
  "My accent is quite strong, so can I correct you if you hear wrong?", "Is there an undo on this thing?",
  "If I say the wrong thing by accident, are we stuck with it?", "You got one of my words wrong, how do I fix that?",
]
outtakes: [
  "Sorry, what's an outtake?", "You said something about outtakes, what are those?", "Are the outtakes like bloopers or something?",
  "What means outtakes, please?", "Why is my sentence in the outtakes?", "Which bits count as outtakes, then?",
]
none: [
  "Are you a real person?", "Who was it that made you?", "Can you do a Scottish accent?", "Do you speak Spanish?", "How old are you?",
  "Do you ever get bored of us?", "Are you related to Alexa?", "How much do you cost?", "What's the weather going to be tomorrow?",
  "Do you know any good jokes?", "What's the capital of Australia?", "Can you put some music on?", "What time does the supermarket close?",
  "How long do you boil an egg for?", "What's your favourite colour?", "Who won the cricket today?", "Does anyone want a cup of tea?",
  "Sam, where did you get this thing?", "Has anybody seen my phone charger?", "What's your wifi password, Ana?",
  "Is it just me or is it cold in here?", "Did someone let the dog out?", "Ben, are you driving home tonight?", "Shall we save some cake for Maya?",
]

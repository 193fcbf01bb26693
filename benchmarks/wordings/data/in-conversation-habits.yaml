# Model-written and model-labelled: remarks about other days, which answer nothing about this moment.
writing:
  remarks: [
    "We're seldom all ready at once.", "I'm rarely done first.", "Ben is rarely finished on time.", "We rarely finish before midnight.",
    "She's seldom ready when she says she is.", "We are seldom ready, you know.", "I am rarely ready for anything.", "They're rarely all done.",
    "Everyone is rarely on time.", "We're usually ready by now.", "I'm normally done in a minute.", "We are hardly ever ready.", "We're rarely set.",
  ]
seeking:
  remarks: ["I rarely find one.", "Sam has seldom got it first.", "We've rarely all got one.", "I usually find something.", "I seldom get it."]
groups:
  remarks: ["That's rarely right.", "Ben and Sam seldom match.", "They rarely agree.", "Maya is seldom alone.", "It's seldom correct, that forecast."]
judging:
  remarks: ["Ben rarely wins.", "Sam seldom gets the card.", "I rarely pick Ana."]

players: [Maya, Ben, Sam]
choices: {}
rounds:
  - picking: The second one.
    readings: {Ben: The horses were tired., Sam: It was getting warmer every minute.}
    judging: The card goes to Sam.
  - picking: The first one.
    readings: {Sam: Add more butter and stir the soup., Maya: Nobody answered the door.}
    judging: The one about the butter.
  - picking: The second one.
    readings: {Maya: Keep away from children., Ben: The captain looked at his map.}
    judging: The card goes to Maya.
  - picking: The first one.
    readings: {Ben: It was a long way home., Sam: Do not open the window.}
    judging: The one about the window.
  - picking: The second one.
    readings: {Sam: I should have stayed in bed., Maya: The river was wide and slow.}
    judging: The card goes to Sam.
  - picking: The first one.
    readings: {Maya: They walked all night., Ben: There is a monkey in the kitchen.}
    judging: The one about the monkey.
  - picking: The second one.
    readings: {Ben: The rain had stopped., Sam: Please bring your own towel.}
    judging: The card goes to Sam.
second_call: Everyone's got it.
mend: Narrator, {name} reads again.
lost: Narrator, never mind.
answers:
  did_you_mean: Yes, that's right.
  whose_words: Yes, that's right.
  their_choice: Yes, that's right.
  is_that_it: Yes, that's right.
  seeking: I've got it!
  everyone: Yes, that's right.
  offer_recap: No, thank you.
  over: Narrator, goodbye.

# Model-written and model-labelled: the same everyday doings, as story and as talk.
story_sentences: [
  "I put the cat out.", "We put the cat out.", "I put my coat on and left.", "We put our coat on and left.", "I made a pot of tea.",
  "We made a pot of tea.", "I poured another glass.", "We poured another glass.", "I let the dog in.", "We let the dog in.", "I answered the door.",
  "We answered the door.", "I dropped my pencil.", "We dropped our pencil.", "I lost my glasses.", "We lost our glasses.", "I spilled the wine.",
  "We spilled the wine.", "I opened the window.", "We opened the window.", "I turned off the television.", "We turned off the television.",
  "I shut the book.", "We shut the book.", "I found my place.", "We found our place.", "I took a deep breath.", "We took a deep breath.",
  "I cleared my throat.", "We cleared our throat.", "I went to the kitchen.", "We went to the kitchen.", "I fed the baby.", "We fed the baby.",
  "I checked the oven.", "We checked the oven.", "I passed the biscuits round.", "We passed the biscuits round.", "I read the note twice.",
  "We read the note twice.", "I wrote it all down.", "We wrote it all down.", "I got on the train.", "We got on the train.",
  "I had another slice of cake.", "We had another slice of cake.", "I sat down on the stairs.", "We sat down on the stairs.",
  "I switched on the lamp.", "We switched on the lamp.", "I picked up the cloth.", "We picked up the cloth.", "I washed up the cups.",
  "We washed up the cups.", "I rang my mother.", "We rang our mother.", "I locked the car.", "We locked the car.", "I waited my turn.",
  "We waited our turn.", "I ran out into the road.", "We ran out into the road.", "I put the phone down.", "We put the phone down.", "I got my torch.",
  "We got our torch.", "I went with the stranger.", "We went with the stranger.", "I found a coin.", "We found a coin.", "I chose the red one.",
  "We chose the red one.", "I said goodbye.", "We said goodbye.", "I put it in my pocket.", "We put it in our pocket.", "I came up with a plan.",
  "We came up with a plan.", "I put the kettle on and waited.", "I put the kettle on for the ghost.", "Then I put the kettle on.",
]
talk_in_a_reading: [
  "Sit down, please, Ben.", "Sit still, Ana.", "Stop that, Sam.", "Ben's in the toilet.", "She's just nipped out.", "He'll be back in a sec.",
  "Mind the glasses!", "Grab a towel.", "I wasn't ready yet!", "Keep your shirt on.", "Poor old thing.", "Hold the light steady.",
  "There's pudding after this.", "I need some juice first.", "Leave your sister be and listen.", "You must wait for the noise.",
  "Honestly, the nerve.", "The marker's fallen out.",
]

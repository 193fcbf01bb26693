# Model-written and model-labelled: answers to a question that is not the open one.
writing:
  other: ["Narrator, the second one.", "Narrator, the first one.", "Narrator, the last one.", "Narrator, number two.", "Narrator, the third one.", "Narrator, that one.", "Narrator, card two."]
offer_recap:
  other: ["Narrator, the second one.", "Narrator, the first one.", "Narrator, the last one.", "Narrator, number one.", "Narrator, the third one.", "Narrator, two."]

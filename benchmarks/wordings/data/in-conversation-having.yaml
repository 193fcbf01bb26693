# Model-written and model-labelled: other things that people have got, or found, during a hunt.
seeking:
  remarks: [
    "I think I've got a splinter.", "I've got a cramp in my thumb.", "Ow, I've got a blister coming.", "I reckon I've got a cold.",
    "I think I've got hiccups.", "I've got a crumb in my eye.", "I think I've got your bookmark.", "I've got a library fine on this one.",
    "I think I've got a wobbly chair.", "I've found a receipt in mine.", "I think I found a squashed fly.", "I've got a stiff neck from this.",
    "Oh, I've got ink on my sleeve.", "I think I've got a text.", "I've got a page missing.", "I think I've got pins and needles.",
    "I've got a coffee stain on chapter two.", "I think I've got a dentist appointment tomorrow.", "I've got a nasty scratch from the cat.",
    "I think I've got a headache coming on.", "I've got a torn cover here.", "I found a pressed flower.", "I think I've got a flat battery.",
    "I've got a cut on my finger.", "I think I've got a parking ticket.", "I've got a paper bag you can use.",
  ]

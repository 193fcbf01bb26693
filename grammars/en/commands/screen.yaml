# Commands about the table screen and the phones.

rules:
  screen_text: "([the] (text|letters|writing|captions|font|print))"

commands:
  bigger_text:
    does: Makes the table screen's text bigger
    examples: ["bigger text", "make the text larger"]
    templates: ["(bigger|larger|large) <screen_text>", "[make] <screen_text> (bigger|larger)", "(zoom in|increase the (text|font) size|<screen_text> (is|are) too small)"]
  smaller_text:
    does: Makes the table screen's text smaller
    examples: ["smaller text", "make the text smaller"]
    templates: ["smaller <screen_text>", "[make] <screen_text> smaller", "(zoom out|decrease the (text|font) size|<screen_text> (is|are) too big)"]
  high_contrast:
    does: Shows the table screen in white and yellow on black
    examples: ["high contrast", "turn on high contrast"]
    templates: ["[turn on|switch to|use] (high|higher|more) contrast [on|mode]"]
  usual_contrast:
    does: Shows the table screen in its usual colours
    examples: ["normal contrast", "high contrast off"]
    templates: ["[switch to|use|back to] (normal|usual|less) (contrast|colours|colors)", "([turn] high contrast off|turn off high contrast)"]
  how_to_join:
    informs: true
    does: Says the address and the code for phones
    examples: ["how do phones join", "what's the join code"]
    templates: ["how (do|does|can) (phones|a phone|my phone) (join|connect)", "how (do|can) (i|we) (connect|join (on|with|by)) [my|a|our] (phone|phones)", "what's the [join|phone] (code|address)"]
  free_seat:
    does: Frees a seat for another phone. A phone that is still connected must agree
    fills: [name]
    examples: ["disconnect Maya's phone", "Maya's phone is dead"]
    templates: ["(disconnect|unlink|forget) {name}'s phone", "free {name}'s seat", "{name}'s phone (is dead|is flat|is gone|died)"]

# How written English is said. A pair is the form for one, and the form for more.

language: en  # for unicode-rbnf, which has the number words
currencies:  # the unit, and its hundredth
  "$": [[dollar, dollars], [cent, cents]]
  "£": [[pound, pounds], [penny, pence]]
  "€": [[euro, euros], [cent, cents]]
  "₹": [[rupee, rupees], [paisa, paise]]
  "¥": [[yen, yen], [sen, sen]]
scales: {k: thousand, m: million, bn: billion, b: billion, thousand: thousand, million: million, billion: billion, trillion: trillion}
units:
  km/h: [kilometre an hour, kilometres an hour]
  mph: [mile an hour, miles an hour]
  km: [kilometre, kilometres]
  cm: [centimetre, centimetres]
  mm: [millimetre, millimetres]
  kg: [kilogram, kilograms]
  mg: [milligram, milligrams]
  g: [gram, grams]
  ml: [millilitre, millilitres]
  lb: [pound, pounds]
  lbs: [pound, pounds]
  oz: [ounce, ounces]
  ft: [foot, feet]
  tsp: [teaspoon, teaspoons]
  tbsp: [tablespoon, tablespoons]
  hr: [hour, hours]
  hrs: [hour, hours]
  min: [minute, minutes]
  mins: [minute, minutes]
  "°C": [degree Celsius, degrees Celsius]
  "°F": [degree Fahrenheit, degrees Fahrenheit]
  "¢": [cent, cents]
  p: [penny, pence]
parts: {2: [half, halves], 4: [quarter, quarters]}  # of a fraction, where the ordinal is not used
months: [January, February, March, April, May, June, July, August, September, October, November, December]
forms:
  sum: "{whole} and {hundredths}"
  mixed: "{whole} and {fraction}"
  one_part: "a {part}"
  hour: "{hour} o'clock"
  hour_of_24: "{hour} hundred"
  early_minute: "oh {minute}"
  half_day: "{letter}.m."
  range: "{first} to {last}"
  by: "{first} by {last}"
  height: "{feet} foot {inches}"
  negative: "minus "
  numbered: "number "
  regnal: "the {ordinal}"
  date: "{month} {ordinal}, {year}"
  day_first: "{ordinal} of {month}"
# Four digits are a year after these, and otherwise a count if a plural follows.
before_a_year: in|since|until|till|by|from|year|circa|before|after|during|of|to|and|it's|was
plural: '(?!(?:was|is|has|as|his|this|its|us|seems|comes)\b)[a-z]+s|people|men|women|children|feet|sheep|fish|mice|teeth'

# A Roman numeral is a plain number after these, and "the eighth" after a name.
counted: act|scene|part|chapter|book|volume|war|episode|phase|stage|level|section|class|type|mark|round|bowl|apollo|rocky|psalm|appendix|article|canto|page
# After these, even "I", "V" and "X" are numerals.
crowned: henry|elizabeth|charles|george|edward|william|james|richard|louis|napoleon|philip|alexander|nicholas|pius|leo|francis|ramesses|catherine|paul
crowns: king|queen|pope|emperor|empress|tsar|prince|pharaoh
# "I" is the speaker if the sentence goes on with anything else.
after_a_numeral: was|and|of|ended|began|broke|is|in|to|with|ruled|reigned|died

abbreviations:  # before a name or a number
  Mr: Mister
  Mrs: Missus
  Ms: Miz
  Dr: Doctor
  Prof: Professor
  Capt: Captain
  Col: Colonel
  Gen: General
  Lt: Lieutenant
  Sgt: Sergeant
  Rev: Reverend
  St: Saint
  Mt: Mount
  Vol: Volume
  Ch: Chapter
  Fig: Figure
after_a_name: {St: Street, Dr: Drive, Rd: Road, Ave: Avenue, Blvd: Boulevard, Jr: Junior, Sr: Senior}
rewritten:  # a pattern, and what is said
  - ['\bvs\b\.?', versus]
  - ['\be\.g\.', for example]
  - ['\bi\.e\.', that is]
  - ['\bapprox\.', approximately]
  - ['\bNo\. ?(?=\d)', "number "]
  - ['\bWW ?(?:II|2)\b', World War Two]
  - ['\bWW ?(?:I|1)\b', World War One]
  - ['\b24/7\b', twenty-four seven]
  - ['\b9/11\b', nine eleven]
  - ['\b50/50\b', fifty-fifty]
  - ['\b911\b', nine one one]
  - ['\bw/o\b', without]
  - ['\bw/(?= )', with]
  - ['\band/or\b', and or]
  - ['(?<=\bI )❤\ufe0f?(?= \w)', love]
  - ['(?<!\S)(?:[:;]-?[()DPp]|\^\^)(?!\S)', ""]
noises:  # which a synthesiser would spell
  's+h+': shush
  'h+m+|mm+': hmm
  'brr+': burr
  'grr+': gurr
  'zzz+': snore
  'p+f+t+': puh
  'ps+t+': psst
  'a+r+g+h+': argh

# Said letter by letter or as a name, though the rest of the sentence is shouted.
initialisms: [FBI, CIA, USA, UK, EU, UN, DNA, UFO, VIP, CEO, DIY, AI, ID, OK, IOU, ATM, USB, IQ, NBA, RSVP, SOS, ASAP, MIT, UCLA, RIP, AD, ER, LA, PA]
# These are words, except in these settings.
letters_in:
  US: '\b(?:[Tt]he|[Aa]) US\b|\bUS (?:[Aa]rmy|[Nn]avy|[Pp]resident|government|dollars?|citizens?)\b'
  IT: '\bIT (?:department|guy|support|desk|team|manager|crowd)\b|\b(?:works?|worked|job) in IT\b'
  WHO: '\b[Tt]he WHO\b'

# Words that begin a sentence, so that the full stop of an initial or of "St." before them ends one.
openers: [A, An, The, Then, But, And, So, He, She, It, They, We, You, I, His, Her, Their, Our, My, This, That, There, When, What, Why, How, Who, Now, Nobody, Everyone, "No", "Yes", In, "On", At, By, After, Later, Soon, Suddenly, If]
never_last: [mr, mrs, ms, vs, e.g, i.e]

# Taking one of these out of a line is never the mending of a mishearing.
coarse: '\w*(?:fuck|shit|cunt|bitch|piss|wank|twat|bastard|nigg|fagg?ot|whore|slut|retard)\w*|(?:god)?damn\w*|(?:ass|arse)(?:es|holes?)?|(?:dick|cock|prick|tit|fag)s?|crap\w*|hell'
# Words that sound alike, though their spellings do not show it.
homophones: [to too two, one won, eight ate, i eye aye, you ewe yew, our hour, no know, new knew gnu, so sew sow, way weigh whey, key quay, air heir, isle aisle ill, whole hole, for four fore, by buy bye, right write rite, kernel colonel, muscle mussel, queue cue, there their theyre, wood would, ring wring, doe dough, threw through]

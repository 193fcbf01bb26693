# Words that are printed on cards, or said of them.

types:
  character: [character, characters]
  activity: [activity, activities]
  setting: [setting, settings]
  enhance: [enhance, enhancement, enhancer]
  plot: [plot, structure]
points: [point, points, pt, pts, sp]
# These may stand beside a type or a number of points, and add nothing.
fillers: [story, card, type, worth, value]
# Around a type or a number that is spoken.
links: [a, an, is, it's, its, which, that's, for, at, with, and, of]
# A card that says nothing else is lying face down.
backs: [smalltown, small, town, tales, tabletale, deck, and]
# How the points of a card that is being played are said, as regular expressions.
offered_for: ['\bworth (\w+)', '(\w+) pointer\b', '\bfor (\w+) points?\b']

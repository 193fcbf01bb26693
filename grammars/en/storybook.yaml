# The frame around a recap that is kept as a file. A line with `one` and `many` forms is chosen by its `count`.

language: en
lines:
  date: "{day} {month} {year}"
  unfinished: The story so far
  won: {one: "{names} won.", many: "{names} won."}
  story: The story
  extras: Also from this game
  listen: Listen
  length: {one: about a minute, many: "{count} minutes"}
  listen_from: "Listen from: {words}"
  player: Narration
  play: Play
  pause: Pause
  place: Place in the story
  speed: Speed
  previous: Previous sentence
  next: Next sentence
  hint: Choose any sentence to hear the story from there. Space pauses.
  scores: How the scores moved
  scores.picture: "A line for each player, round by round. At the end: {standings}."
  scores.standing: "{name} {score}"
  scores.table: The scores as a table
  scores.caption: Scores after each round
  scores.final: Scores
  round: Round
  winner: winner
  colophon: Told at the table on {date}, and kept by Tabletale.
  contents: Contents
  access: The whole story is text, in chapters with headings.
  access.narrated: The whole story is text, in chapters with headings, and is narrated sentence by sentence.
  maker: Tabletale
  editor.stale: That line has changed since this page was loaded. Load it again.
  editor.no_words: There are no words in that. To take a line out, erase it.
  editor.busy: The storybook is being written. Try again when that is done.
  editor.not_written: The storybook was not written. The terminal says why.
  editor.bad_request: The editor could not read that request. It may be too long.
  editor.forbidden: Open the whole address that `tabletale correct` printed.
editor:  # the page of `tabletale correct`
  language: en
  name: Put the story right
  hint: Play a line to check it. Edit it to retype it, or to give it to another player. Each change is saved at once.
  one_doubt: One word is marked, because it may have been misheard.
  doubts: "{count} words are marked, because they may have been misheard."
  next_doubt: Go to the first
  doubtful: (doubtful)
  empty: There is no story yet.
  line: line {number}
  the_title: the title
  roles: {title: Title, prompt: Prompt, outtake: Outtake}
  play: Play
  stop: Stop
  edit: Edit
  erase: Erase
  text: Words
  teller: Told by
  nobody: The narrator
  save: Save
  cancel: Cancel
  saved: Saved {line}.
  unsaved: Save {line} first, or cancel the change.
  undo: Undo
  sure: Erase this line?
  for_good: Its words and its recording go for good. The scores stay.
  spare: Keep it
  erase_it: Erase for good
  erased: Erased {line}. A storybook that was written earlier still has it.
  title: Title
  give_title: Give it this title
  everywhere: Change words everywhere
  old: Heard as
  new: Should be
  reword: Change them
  changed: Changed.
  keep: Keep it
  kind: As
  kinds: {.html: A storybook page, .epub: An e-book that reads aloud, .mp3: An MP3 with chapters, .txt: Plain text}
  write: Write the storybook
  writing: Writing the storybook…
  still_writing: The storybook is still being written.
  written: Wrote {path}.
  done: Done
  closed: All saved. You can close this page.
  gone: Tabletale has stopped, so that was not done. Run `tabletale correct` again.
  messages: Messages
months: [January, February, March, April, May, June, July, August, September, October, November, December]

# Enough of English spelling to find a command such as "end scene" in a recording: a pattern, and the broad kinds of
# sound that it stands for. The first pattern that fits is taken.
sounds:
  - ['(?<=[aeiou][^aeiou])e\b|gh', []]
  - ['le\b', [hum]]
  - ['sh|ch|sc(?=[eiy])|c(?=[eiy])|s+|z+|j', [hiss]]
  - ['x', [stop, hiss]]
  - ['[aeiouy]+', [vowel]]
  - ['ng|m+|n+|l+|r+|wh?', [hum]]
  - ['th|ph|ck|([a-z])\1?', [stop]]
  - ['\w', [stop, vowel]]

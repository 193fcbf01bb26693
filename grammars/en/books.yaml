# Project Gutenberg puts its licence before and after the book, between these marks.
book_starts: '\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,300}\*{3}'
book_ends: '\*{3} ?END OF (?:THE|THIS) PROJECT GUTENBERG'

# The way to a player's own word lists, and that screen's title.
lists-title = Your own lists
lists-title-detail = Spelling words, or any list that you have

search-gone = That player is no longer looking for this game.
search-own = This is your own search.
search-seats = This game needs { $seats } players. Seek the same game to join them.
search-bot = A bot account cannot take up a person’s search.

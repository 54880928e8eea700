standing-not-slow = Standing answers are only for slow games.
standing-placer = placer must be me, opponent or computer.
standing-too-many = You can leave at most { $most } defence cards.
standing-card = Your hand does not hold that many +{ $card } cards.
vacation-running = You are already on vacation. End it before you begin another.
vacation-no-days = A vacation lasts at least one day.
vacation-too-long =
    { $left ->
        [0] You have no vacation days left.
        [one] You have only one vacation day left.
       *[other] You have only { $left } vacation days left.
    }
game-close-in-days =
    You can close this game in { $days ->
        [one] a day
       *[other] { $days } days
    }, if nobody has played by then.

## Lessons. Their own texts are in server/lessons.ftl.

learn = Learn to play
lessons = Lessons
learn-offer = New to Dungeon Twister? A few short lessons teach you by playing. You need no account.
learn-lead = Each lesson takes a minute or two on a small board. After the basics you are ready for a game.
learn-start = Start the first lesson
learn-continue = Continue
learn-basics = The basics
learn-boxes = The expansions
learn-all = All lessons
learn-done = You know the rules!
learn-done-text = Now try a real game. Reveal the rooms ahead of you, and run your characters to the yellow line until you have 5 points.
learn-first-game = Play the computer (Novice)
learn-guest-name = Newcomer { $number }
lesson-progress = { $done } of { $all } done
lesson-step = { $title } ({ $number }/{ $all })
lesson-step-done = Well done!
lesson-next-step = Next
lesson-done = Lesson complete!
lesson-next = Next lesson

## Any exercise

exercise-brief = Your task
exercise-restart = Start again
exercise-show = Show me
exercise-showing = Watch the board
exercise-shown = That is one way
exercise-showing-text = The log lists each action.
exercise-your-turn = Try it myself
exercise-playing = One moment…
exercise-failed = Not quite
exercise-retry = Try again
exercise-low-card = That card gives too few AP. Click “{ exercise-restart }”, and play a higher one.
exercise-star = The star is out of reach for now
exercise-star-text = Once you choose a character, the lit squares show how far one move goes.

## Trying a piece

try-piece = Try it
try-piece-title = { $piece }: play freely
try-piece-show = Show an example

## Puzzles

puzzles = Puzzles
puzzles-lead = Find the turn that scores. Each puzzle has a solution that works whatever your opponent plays, and needs nothing that is face down.
puzzles-progress = { $done } of { $all } solved
puzzles-all = All puzzles
puzzle-daily = Puzzle of the day
puzzle-daily-solved = Puzzle of the day: solved
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-number = Puzzle { $number }
puzzle-title = Puzzle { $number } · { $grade }
puzzle-task =
    { $points ->
        [one] You are Blue. Score { $points } point this turn.
       *[other] You are Blue. Score { $points } points this turn.
    }
puzzle-hint = Hint
puzzle-hint-text = Begin with { $token } on { $at }.
puzzle-solution = Show the solution
puzzle-solved = Solved
puzzle-solved-text = You scored the points.
puzzle-next = Next puzzle

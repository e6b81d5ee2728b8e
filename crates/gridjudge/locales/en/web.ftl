### The replay page and the playground.
### The browser is given each `page-` and `web-` message as plain text, and
### fills in `$number` and `$total` itself, so those cannot choose a plural.

## The player

page-play = Play
page-pause = Pause
page-first = First step
page-last = Last step
page-back = Step back
page-forward = Step forward
page-timeline = Timeline
page-step = Step { $number } of { $total }
page-speed = Speed
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-fit = Show the whole board
page-follow = Follow the action
page-board = The board
page-legend = Legend
page-answer = Answer
page-prints = Prints
page-parting = Go to where they part
page-parted = They part here
page-theme = Dark theme
page-language = English
page-keys = Keys
page-keys-list =
    `Space` play or pause
    `←` `→` step
    `Home` `End` first and last step
    `↑` `↓` speed
    `+` `-` zoom
    `0` whole board
    `F` follow
    `Shift` + arrows: pan
page-no-script = This replay needs JavaScript.

## The playground

web-title = Playground
web-no-engine = The playground did not start. It needs JavaScript and WebAssembly, and must be opened through a web server rather than as a file.
web-puzzles = Puzzles
web-modes = What to do
web-mode-play = Play
web-mode-solve = Solve
web-mode-draw = Draw
web-rules = Rules
web-format = Input format
web-output = Output
web-limits = Contest limits
web-input = Input
web-input-hint = Paste or type a board
web-fix-input = Fix the input to go on.
web-example = Example
web-open = Open a file
web-share = Share
web-link = Link to this board
web-copied = The link is copied.
web-copy-yourself = Copy this link.
web-too-long-to-share = This board is too large for a link. Send its text instead.
web-bad-link = This link does not name a puzzle, so here is the first one.
web-file-too-large = This file is too large for the playground.
web-use-command = The command `gridjudge solve` takes larger boards.
web-generate = Generate
web-family = Kind
web-size = Size
web-seed = Made with seed { $number }.
web-solving = Solving… { $number } s
web-cancel = Cancel
web-cancelled = Cancelled before the answer was proved.
web-solve-again = Solve again
web-crashed = The engine stopped, most likely for lack of memory. Try a smaller board.
web-mistake = Beside it, a known mistake
web-no-mistake = None
web-telling-board = Use a board that shows it
web-stages = Stages
web-stage = Stage { $number }
web-stage-won = Stage { $number }, won
web-stage-perfect = Stage { $number }, won with the best score
web-next-stage = Next stage
web-undo = Undo
web-restart = Start again
web-best = Optimum
web-no-way = No way to win
web-won = You did it! The best possible is { $number }, so there is a better way.
web-cleared = You did it!
web-perfect = Perfect! Nobody can do better.
web-lost = You lost.
web-missed = Not that one.
web-keys-list =
    `Z` `Backspace` undo
    `R` start again
web-button-U = Up
web-button-D = Down
web-button-L = Left
web-button-R = Right
web-button-W = Wait
web-cursor = Row { $number }, column { $total }
web-brushes = Brushes
web-draw-hint = Pick a brush, then click or drag on the board. By keyboard: the arrows and `Enter`.
web-rows = Rows
web-cols = Columns
web-blank = New blank board
web-bad-request = The playground does not know this request.

## Drawing

brush-wall = Wall
brush-erase = Eraser
brush-start = Start
brush-goal = Goal
brush-obstacle = Obstacle { $number }
brush-coin = Coin
brush-camera = Camera { $number }
brush-fish = Fish { $number }
brush-shark = Shark
brush-taken = { $pos } is taken

## Playing

dodge-score = { counter-time }
dodge-how-to-play = Steer with the arrow keys or tap the board; `Space` waits. Time passes only when you move.
coins-score = { counter-presses }
coins-how-to-play = Press the arrow keys or the buttons. Drop exactly one coin within 10 presses.
cctv-score = { counter-blind }
cctv-how-to-play = Tap a camera to turn it. By keyboard: the arrows and `Enter`.
shark-score = Guesses
shark-how-to-play = Tap the fish that the shark eats next. By keyboard: the arrows and `Enter`.

dodge-stage-roundabout = Roundabout
dodge-stage-roundabout-hint = Two ways lead round the pillar. Take the one that the obstacle takes.
dodge-stage-crossing = Crossing
dodge-stage-crossing-hint = Waiting is a move, and so is stepping back.
dodge-stage-turnstiles = Turnstiles
dodge-stage-turnstiles-hint = You may follow right behind an obstacle.
dodge-stage-orbits = Orbits
dodge-stage-orbits-hint = The gate in the middle is rarely clear. Stand by where no track passes.
dodge-stage-vault = Vault
dodge-stage-vault-hint = The two ways round are equally long, but not equally safe.
dodge-stage-switchback = Switchback
dodge-stage-switchback-hint = The same point is a different place at a different time.
dodge-stage-alcoves = Alcoves
dodge-stage-alcoves-hint = All the traffic comes towards you. Duck, and retreat when you must.
dodge-stage-gears = Gears
dodge-stage-gears-hint = There are many ways across. Look for the one that opens first.
dodge-stage-swarm = Swarm
dodge-stage-swarm-hint = Obstacles of one size all move in step.
dodge-stage-gauntlet = Gauntlet
dodge-stage-gauntlet-hint = Everything at once. Sometimes the long way is the quick one.

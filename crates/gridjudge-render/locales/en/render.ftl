### The players. The browser is given each `page-` message as plain text, and
### fills in `$number` and `$total` itself, so those cannot choose a plural.

show-board-too-large = a board of { $rows } × { $cols } is too large to read in one picture; at most { $limit } cells a side fit
show-picture-too-long = a play of { $steps } steps is too long for this format; at most { $limit } fit
show-file-too-large = the file would be over { $limit } MB

player-step = Step { $step }/{ $last }
player-playing = playing
player-paused = paused
player-ended = the end
player-keys = Space play/pause  Left/Right step  +/- speed  Home/End  WASD look  q quit
player-keys-short = Space  Left/Right  +/-  q quit
player-view = rows { $top }-{ $bottom }, columns { $left }-{ $right }
player-too-small = Enlarge the window, or press q.
player-parting = The two part here.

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
page-nothing = (nothing)
page-parting = Go to where they part
page-parted = They part here
page-theme = Dark theme
page-language = English
page-keys = Keys
page-keys-replay =
    `Space` play or pause
    `←` `→` step
    `Home` `End` first and last step
    `↑` `↓` speed
page-keys-view =
    `+` `-` zoom
    `0` whole board
    `F` follow
    `Shift` + arrows: pan
page-no-script = This replay needs JavaScript.

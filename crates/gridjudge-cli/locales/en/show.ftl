### `gridjudge show`: its help and its errors.

help-show = Replay the right play in the terminal, or save it as a page or a picture
help-show-more = In the terminal: Space plays and pauses, the left and right arrows step, + and - change the speed, and q quits. When the output is piped, the steps are printed as text.
help-show-example =
    gridjudge show shark --example
    gridjudge show dodge board.txt -o play.gif
    gridjudge show coins --example --mistake wall-cancels-press
help-show-output = Write a .html, .svg or .gif file instead of playing in the terminal
help-show-mistake = Play a model of this known mistake beside the right play; repeat it to combine several; with --example, on a board where it goes wrong
help-show-case = Which case of an input with several to show, from 1
help-show-theme = The colours of an .svg or .gif: light or dark [default: light]

show-hint-witness = `gridjudge solve { $puzzle } FILE --witness play.txt` writes the play as text
show-hint-small-board = `gridjudge judge` finds a small input that your program gets wrong
show-hint-page = `-o play.html` writes a page that can zoom and scroll
show-hint-terminal = leave out `-o` to watch it in the terminal
show-bad-format = cannot tell the format of { $path }; expected a name that ends in .html, .svg or .gif
show-theme-unused = `--theme` is for .svg and .gif files
show-drawing = drawing: { $percent }%
show-one-case = this is case { $number } of { $count }; --case chooses another
show-written = wrote { $path }
show-terminal-failed = cannot use the terminal: { $reason }

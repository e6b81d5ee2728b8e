### Reading inputs and witnesses.

input-at = line { $line }, column { $column }: { $problem }
input-unreadable = cannot read the input: { $reason }
input-empty = the input is empty; expected `{ $format }` on its first line
input-ends-early = the input ends here; expected { $what }
input-what-row = row { $row } of the board's { $rows }
input-what-line = the line `{ $format }`
input-left-over = text is left over; expected the end of the input. Do the counts above match what follows them?
input-line-too-long = this line is over { $mib } MiB, longer than any valid one
input-too-large = the input is over { $mib } MiB, larger than any valid one
input-endless-blanks = over 1 MiB of blank lines; expected more of the input, or its end
input-missing-number = { $name } is missing; expected `{ $format }`
input-extra-token = there is more on this line than the expected `{ $format }`
input-not-a-number = expected `{ $format }`, where { $name } is a whole number from { $min } to { $max }
input-out-of-range = expected { $name } from { $min } to { $max }
input-outside-contest = expected { $name } from { $min } to { $max }, the contest's limit
input-bad-cell = this is no cell; expected one of { $allowed }
input-short-row = this row is short: expected { $expected } cells, found { $found }
input-long-row = this row is long: expected { $expected } { $expected ->
        [one] cell
       *[other] cells
    }, found { $found }
input-mark-missing = { $rule }, but the board that ends here has { $found }
input-mark-extra = { $rule }, and this is one too many
input-map-header = expected `{ $format }`; a map starts with the lines `type octile`, `height H`, `width W` and `map`
input-grid-size = the grid is { $rows } × { $cols }; expected 1 to { $max } a side
input-grid-cell = expected 0 to { $max } in the cell at { $pos }
input-place-blocked = { $pos } is not an open place on the board
input-place-outside = { $pos } is outside the { $rows } × { $cols } board; rows and columns count from 0
input-looks-like = this looks like an input for { $other }, not { $asked }
input-looks-like-map = this looks like a .map file; give it with --map, --from and --to
input-not-exact = not the exact contest format: expected { $expected }, found { $found }

symbol-end = the end of the input
symbol-line-feed = a line break (LF)
symbol-carriage-return = a carriage return (CR)
symbol-space = a space
symbol-tab = a tab
symbol-byte-order-mark = a byte-order mark
symbol-other-encoding = text that is not ASCII, such as UTF-16
symbol-plain = `{ $symbol }`

witness-bad-move = this is no move; expected one of { $allowed }
witness-illegal = step { $step } is illegal: { $reason }
witness-unfinished = the witness is unfinished: { $reason }

stop-time = out of time
stop-memory = out of memory
stop-cancelled = interrupted
unproved-at-least = { $stop } before the answer was proved; if there is one, it is at least { $low }
unproved-between = { $stop } before the answer was proved; the best found is { $best }, and the lower bound is { $low }

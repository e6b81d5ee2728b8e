### Guessing a format from samples, and the assumptions of a description.

guess-empty = a sample is empty
guess-too-large = a sample may have up to { $mib } MiB
guess-no-format = no format fits this sample from here on: expected lines of numbers, one grid, lists that a number counts, or a line of commands
guess-unlike-others = this does not fit the format of the other samples, `{ $format }`
guess-blank-line = the samples have a blank line above this one, where a description cannot have one
guess-mixed-values = the cells of this sample mix letters with numbers of several digits, or pass 1000000000
guess-indescribable = the samples fit a format that cannot be described: { $reason }

doubt-square = Every sample is square, so which side comes first is unknown, and only square boards were tried. A sample that is not square would settle it.
doubt-first-row = The samples do not show whether rows count from 0 or from 1, so the places that depend on it were left out. A sample with a place on the edge would settle it.
doubt-one-sample = One board shows little, so only boards of its size were tried. Add any other valid input with --sample; it needs no answer.

kept-square = the board is square (here the first number was taken for the { $first ->
        [rows] rows
       *[cols] columns
    })
kept-one-case = there is one case
kept-symbols = the only symbols are `{ $symbols }`

family-near-sample = A sample with a few changes

assume-unknown = this is no assumption, or it names a number or a symbol that the input lacks; expected something like `L <= R`, `N is odd` or `joined corners: 1`
assume-symbols = `{ $symbols }`
assume-all-but = anything but `{ $symbols }`
assume-odd = { $name } is odd
assume-even = { $name } is even
assume-power = { $name } is a power of { $base }
assume-distinct = No two records have the same `{ $names }`
assume-under = The cell in row { $row }, column { $col } (from 0) is { $symbols }
assume-cells-up-to = No cell is above { $most }
assume-pieces = Cells that hold { $symbols } form { $most ->
        [one] one connected piece
       *[other] at most { $most } connected pieces
    }
assume-pieces-between = The number of connected pieces of cells that hold { $symbols } is `{ $count }`
assume-corners-joined = A path through { $through } joins the first corner and the last
assume-joined = A path through { $through } joins the cells that hold { $symbols }
assume-zone = Cells that hold { $symbols } lie in rows { $rows } and columns { $cols } (from 0)
assume-settled = No other symbol is above a `{ $symbol }`
assume-symmetric = The board is symmetric about its diagonal
assume-diagonal = Every cell of the diagonal is `{ $symbol }`
assume-all-differ = No two cells are the same
assume-latin = But for `{ $symbol }`, nothing is twice in a row, a column or a box
assume-never-empty = The answer is never empty
assume-never-zero = The answer is never 0
assume-never-negative = The answer is never negative
assume-numbers-up-to = The answer is numbers up to { $most }

toml-limits = Not guessed: copy these two from the statement.
toml-input =
    Guessed from the samples, so every range is only as wide as theirs.
    Widen each to the statement's, and delete the rules that it does not promise.
toml-assume = Every sample keeps these too. Delete those that the statement does not promise.
toml-more =
    You may add these, and then try it all with `gridjudge check`:
    statement = "What is to be worked out."
    validator = "validator.py"   # exits with 0 if the input is valid
    generator = "generator.py"   # prints an input for the seed in its argument
    wrong = {"{"} "slip.py" = "What this program gets wrong." {"}"}

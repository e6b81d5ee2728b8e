### Guessing a format from samples.

guess-empty = a sample is empty
guess-too-large = a sample may have up to { $mib } MiB
guess-no-format = no format fits this sample from here on: expected lines of numbers, one grid, lists that a number counts, or a line of commands
guess-unlike-others = this does not fit the format of the other samples, `{ $format }`
guess-blank-line = the samples have a blank line above this one, where a description cannot have one
guess-mixed-values = the cells of this sample mix letters with numbers of several digits, or pass 1000000000
guess-indescribable = the samples fit a format that cannot be described: { $reason }

layout-cases = T, then T cases of:
layout-until-zeros = Until a line of zeros, cases of:
layout-letters = { $rows } rows of { $cols } characters{ $kind ->
        [spaced] , with spaces
       *[packed] {""}
    }: `{ $symbols }`
layout-numbers = { $rows } rows of { $cols } { $kind ->
        [spaced] numbers
       *[packed] digits
    } ({ $name }): `{ $symbols }`
layout-layers = { $layers } layers of { $grid }
layout-list = { $length } lines: { $names }
layout-inline = A line of { $length } numbers: { $names }
layout-cells = { $length } lines: a cell of a board of { $rows } × { $cols }, counted from { $first }
layout-commands = A line of { $length } of `{ $symbols }`

kept-exactly = Exactly { $least } of `{ $symbols }`
kept-at-least = At least { $least } of `{ $symbols }`
kept-at-most = At most { $most } of `{ $symbols }`
kept-between = { $least } to { $most } of `{ $symbols }`
kept-as-many = As many `{ $one }` as `{ $other }`
kept-opposites = Cells that face each other across the diagonal are opposites, as a win and a loss are
kept-paired = Each letter comes in a pair
kept-border = The border is all `{ $symbol }`
kept-corner = { $corner ->
       *[first] The top left cell
        [second] The second cell of the top row
        [right] The top right cell
        [low] The bottom left cell
        [last] The bottom right cell
    } is `{ $symbol }`
kept-on-edge = `{ $symbol }` is on the edge
kept-off-edge = `{ $symbol }` is never on the edge
kept-pieces = All but `{ $wall }` is { $kind ->
       *[one] one piece
        [most] at most { $most } pieces
        [several] at least 2 pieces
    }
kept-corner-path = A path without `{ $wall }` leads from the top left to the bottom right
kept-path = A path without `{ $wall }` joins `{ $ends }`
kept-zone = `{ $symbol }` stays in row { $rows }, column { $cols } (from 0)
kept-own-symbols = { $parts ->
       *[layers] Each of the two boards has its own symbols
        [alternate] Odd and even rows and columns have their own symbols
        [rows] Each row has its own symbols
        [cols] Each column has its own symbols
    }
kept-never-beside = Some symbols never meet, such as `{ $one }` and `{ $other }`
kept-shape = { $shape ->
       *[rectangles] The pieces of `{ $symbol }` are rectangles
        [thin] No 2 × 2 block is all `{ $symbol }`
        [apart] The pieces of `{ $symbol }` never touch at a corner
    }
kept-alone-in-lines = No row or column has two of `{ $symbol }`
kept-two-places = { $one } and { $other } { $lie ->
        [line] share a row or a column
       *[beside] are neighbours
    }
kept-triangular = The cells { $half ->
        [below] below
       *[above] above
    } the diagonal are empty
kept-even-shorter-side = The shorter side is even
kept-numbered = The cells are numbered from { $first } with none left out
kept-rows-differ = No row has a value twice
kept-sorted = Each { $lines ->
       *[rows] row
        [cols] column
    } is in order
kept-regions = The cells of each symbol are one piece
kept-full-matrix = Only the diagonal is empty
kept-one-way = Of the cells (i, j) and (j, i), at least one is empty
kept-either-way = Of the cells (i, j) and (j, i), exactly one is empty
kept-triangles = As distances, the cells have no shortcut
kept-distinct = No item of the list is repeated
kept-permutation = { $name } takes each value from { $first } to { $last } once
kept-increasing = { $name } grows from each item to the next
kept-in-order = { $name } never { $way ->
       *[up] falls
        [down] rises
    } from one item to the next
kept-every-value = Every { $name } is { $kind ->
       *[odd] odd
        [even] even
        [prime] prime
    }
kept-multiple = { $name } is a multiple of { $step }
kept-never-zero = { $name } is never 0
kept-zeros = Exactly { $count } of { $names } { $count ->
        [one] is
       *[other] are
    } 0
kept-first-digit = The digits do not start with 0
kept-spans = The spans from { $from } to { $to } are in order and do not overlap
kept-for-kind = Where { $name } = { $kind }, { $order }
kept-sum = The sum of all { $name } { $sign } { $total }
kept-connected = As edges, the pairs connect all { $count } vertices
kept-forest = As edges, the pairs form no loop
kept-acyclic = As arrows, the pairs form no cycle
kept-simple = No pair is repeated, in either order
kept-small-answer = The answer is a number below { $bound }
kept-finite = The answer is not a program's “infinity”
kept-square = The board is square (here the first number was taken for the { $first ->
        [rows] rows
       *[cols] columns
    })
kept-one-case = There is one case
kept-symbols = The only symbols are `{ $symbols }`

family-like-sample = A sample's symbols in other places
family-shifted-sample = A sample's board, turned and shifted
family-far-from-sample = A sample after many small changes

limits-malformed = `{ $limit }` is no limit; expected a name and its range, such as `N:2..500`
limits-unknown = the guessed format has no `{ $name }`; its names are `{ $names }`
limits-need-numbers = the range of `{ $name }` must be two numbers, of at most 1000000000
limits-unusable = these limits cannot be used: { $reason }
limits-broken = sample { $number } is outside these limits, so a name may stand for another number than in the statement: { $reason }

toml-unsaid = Every sample keeps these too, which only a `validator` could say:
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
guess-odd-argument = no inputs can be made for `{ $name }`: it must be a whole number, a string without spaces, or an array or a rectangle of numbers or single characters

### The Judge screen. The page itself words each `web-` message; see web.ftl.

web-program = Your program
web-program-placeholder = Paste Python or JavaScript here, or drop a file.
web-reference = A right program
web-reference-placeholder = Paste an accepted solution in Python or JavaScript. It gives the right answers.
web-language = Language
web-guessed-language = { $name } (detected)
web-judge = Judge it
web-try-example = Try a wrong program
web-private = Your code runs in this browser and is sent nowhere.
web-no-source = Paste a program here first.
web-source-too-large = A source may be at most 512 KiB.
web-not-source = { $name } is not a source file.
web-not-kept = This browser is not storing your text, so a reload would lose it.
web-samples = Samples
web-samples-hint = The input format is guessed from these. Give all that the problem shows.
web-sample-input = Sample input
web-sample-output = Its output (optional)
web-add-sample = Add a sample
web-remove-sample = Remove this sample
web-no-sample = Paste at least one sample input.
web-progress = Progress
web-preparing = Getting ready…
web-loading-python = Loading Python, this once… { $number }%
web-starting-python = Starting Python…
web-judging-cancelled = Cancelled, with no verdict.
web-sandbox-failed = The judge could not start, or it stopped. Python must be downloaded once, so check the connection and try again.
web-error-detail = The browser said: { $name }
web-no-verdict = No verdict
web-not-here = Cannot be judged here
web-foreign-language = A browser cannot run { $name }. It runs Python and JavaScript.
web-use-judge = Judge it at the command line
web-install = With gridjudge installed, run this in the folder of your file:
web-stale = This is the result for the text as it was before you changed it.
web-expected = Expected
web-got = Got
web-stderr = Stderr
web-copy = Copy
web-copy-done = Copied
web-explore = Open in Solve
web-show-line = Show line { $number }

## While it runs

stage-testing = Testing… { $cases } inputs so far
stage-heaviest = Trying the heaviest inputs…
stage-shrinking = Found a failure. Shrinking it… { $cells } cells
stage-naming = Comparing with known mistakes…

## What was found

found-right = Right on { $cases } different inputs, including { $designed } designed and { $random } random ones (seed { $seed }).
found-left-out = There was no time for { $count } more of the designed ones.
found-unanswered = { $count } more were passed over, since the right program gave no answer.
found-not-proof = That is evidence, not proof: a contest has its own tests. Time and memory are measured only at the command line.
found-slow = Its slowest run took { $seconds } s here, and the limit is { $limit } s. A browser is slower than the real judge, so it may well pass there.
found-right-so-far = Its answers were right on { $cases } other inputs.
found-crash = It ended with `{ $kind }`.
found-syntax = The source cannot be read
found-input = Input
found-shrunk = Input (shrunk from { $from } cells to { $to })
found-mistake = Likely mistake: { $title }
found-right-play = The right play
found-hint = Hint
found-caution = Caution

over-time-small = The program did not finish within { $seconds } s, even on this small input.
over-memory-small = The program used up its memory, even on this small input.
over-stack-small = The program's recursion overflowed the stack, even on this small input.
over-time-large = The program did not finish a larger input within { $seconds } s. A browser is slower than the real judge, so that is no verdict.
over-memory-large = The program used up the browser's memory on a larger input. The real judge counts memory differently, so that is no verdict.
over-stack-large = The program's recursion overflowed the browser's stack on a larger input. The real judge's is far deeper, so that is no verdict.

lacks = The program uses something that is not available in a browser: `{ $what }`.
lacks-threading = The program starts a thread, and Python in a browser has none.
lacks-recursion = The recursion is too deep for Python in a browser. Through `lru_cache` or `cache`, a few hundred calls are enough for that.
lacks-stopped = Python itself stopped while it ran the program.

## A problem that is not built in

guessed-in-sample = Sample { $number }: { $reason }
guessed-misfit = Check that the whole sample was pasted. For a format that cannot be guessed, the command line takes a description.
guessed-verdict = The input format was guessed from the samples, so this holds for the format that is assumed below.
guessed-has-lead = The two programs do differ on an input that is unlike the samples: see the lead.
guessed-format = The assumed format
guessed-kept = Kept, because every sample has it
guessed-open = What the samples leave open
guessed-one-sample = One board shows little, so only boards of its size were tried. Add any other valid input as a sample; it needs no output.
guessed-lead-title = A lead, and no verdict
guessed-lead = This input gives up something that every sample keeps: { $kept }. If the statement allows it, add it as a sample.
guessed-lead-outputs = The right program prints “{ $expected }”, and yours gives “{ $got }”.

reference-syntax = The right program cannot be read, at line { $line }: { $said }
reference-crashed = the right program crashed ({ $said })
reference-over-limit = the right program met one of the browser's limits
reference-differs = the right program prints “{ $got }”, but the sample's output is “{ $stated }”
reference-stuck = The right program got stuck, so there are no answers to compare with.
reference-is-meant = That is the right program, and not yours.

## Hints

hint-other-problem = This program seems to solve “{ $other }”, not “{ $asked }”. Pick that problem at the top of the page.
hint-no-mistake = No known mistake fits this program's outputs. Trace it on this input, and compare each step with the right answer.
hint-varies = The result varies between runs on the same input. Look for randomness, or for reliance on the order of a set.
hint-also-over-limit = On a larger input it also met one of the browser's limits. Mend this first, and judge it again.
hint-ignores-input = The program printed the same for many inputs whose answers differ. Check that it reads standard input, and prints what it worked out.
hint-no-output = The program printed nothing. Check that every path prints the answer, and that the main function is called.
hint-spelling = The value is right, but it must be written exactly as it is expected.
hint-extra-output = Only the answer may be printed. Remove debug prints, and any prompt such as the one in `input("N: ")`.
hint-space = The values are right, but line { $line } of the output is blank or starts with a space.
hint-exit-code = The output is right, but a program must also end with exit code 0.
hint-python-recursion = Python stops at about 1,000 nested calls. Check that the recursion ends; if it does, raise the limit with `sys.setrecursionlimit(10**6)`, or use a loop and a queue.
hint-recursion = Check that the recursion ends, and that each state is marked before the call.
hint-one-file = A module could not be found. A submission is one file, with the standard library only.
hint-reads-file = The program opens a file. The input comes on standard input, so remove that line.
hint-format = The program may be reading the input in the wrong shape. Compare it with the input format, and check that the right problem is picked.
hint-index = An index is out of range. Check the bounds before you read a cell, the size of each list, and that rows and columns are not swapped.
hint-undefined = A value was `undefined`, as a row outside the board is. Check the bounds before you read a cell, and how the input is split.
hint-time = On a small input, suspect a loop that never ends, such as a search that does not mark what it has seen. On a large one, look for work that is done again and again.
hint-memory = Suspect a huge table, or a queue that takes the same state again and again: mark a state when you push it, not when you pop it.
hint-flood = Suspect a print inside a loop that never ends.

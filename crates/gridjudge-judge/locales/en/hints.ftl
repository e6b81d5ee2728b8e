### Advice on a failure, from what a run did or a trial showed.

## Another task

hint-other-puzzle = This program seems to solve { $other }, not { $asked }: it is right on the inputs of “{ $title }”.
hint-case-count = The program expects a first line with the number of cases, as another judge's version of the problem has: given one, it is right. Here the input is one case, with no count.
hint-no-case-count = The program does not read the first line, which is the number of cases: given one case without it, it is right.
hint-case-label = The program prints `{ $label }` before its answer, as another judge wants. Here the answer stands alone.

## Files, and one's own machine

hint-input-file = The program reads its input from the file `{ $name }`. The input comes on standard input, so remove the line that opens the file.
hint-output-file = The program writes to the file `{ $name }`, and prints nothing. The answer must go to standard output, so remove the line that opens the file.
hint-reads-file = The program tries to open a file that is not there, such as input.txt. Use standard input and output, and remove the line that opens the file.
hint-drops-line = Line { $line } has `{ $call }`, and without it the program is right. It may drop the rest of a typed line, but a judge's input is a file, where it does something else. Remove it; to skip a line's end, read with `" %c"` or `cin >>`.
hint-line-end-left = Reading a number leaves the end of its line unread, so line { $line } gets that empty rest and not the next line. With the line's end skipped, the program is right. Read a word instead (`next()`, `cin >>`, `" %c"`), or call `nextLine()` or `cin.ignore()` once after the number.
hint-empty-line = The program met an empty line. `nextInt()` leaves the end of its line unread, so `nextLine()` in line { $line } may get that empty rest and not the next line. Use `next()`, or call `nextLine()` once more after the number.
hint-unsynced = Line { $line } has `{ $call }`, and without it the program is right. After that call, `cin` and `cout` must not be mixed with `scanf`, `printf` or `getchar`: each keeps its own buffer.
hint-microsoft-format = Line { $line } has `{ $call }`, which only Windows knows. With `%lld` the program is right.
hint-windows-line-ends = The program is right when lines end with `\r\n`, as on Windows. On a judge they end with `\n` alone: split on that, and trim each line.
hint-last-newline = The program is right when the input has no newline at its end. On a judge it has one: trim the input before you split it into lines.
hint-only-typed = The program is right when the input is typed line by line, and fails when it comes from a file, as on a judge. The usual causes are two readers on standard input, such as a second `Scanner` or `BufferedReader` (the first takes it all), and calls that rewind or clear the input.

## Output

hint-spelling = The value is right, but it must be written exactly as `{ $expected }`, not `{ $got }`.
hint-spacing = The characters are right, but not the spaces and line breaks between them. Compare the two outputs above.
hint-prompt = The prompt `{ $prompt }` goes to standard output and counts as part of the answer. Use `input()` with nothing in it.
hint-extra-output = Only the answer may be printed, once, and the output has more than that: it starts with `{ $got }`. Remove prompts, labels, brackets and debug prints, or send them to standard error, which is never judged.
hint-answer-on-stderr = The right answer went to standard error. Print it to standard output.
hint-no-output = The program printed nothing, on any input. Check that the main function is called, that it prints its answer instead of returning it, and that buffered output is flushed.
hint-no-output-here = The program printed nothing on this input. Some path may end without printing the answer.
hint-same-output = The program printed `{ $got }` for every input, though their answers differ. Check that it uses what it reads, and prints what it computes.
hint-reads-nothing = The program printed `{ $got }` for every input, and it ends without waiting for any. Read the input from standard input. If an example is written into the source, take it out.
hint-same-as-mistake = It does read its input. One known mistake has this effect, though the outputs cannot show that it is yours: "{ $title }". { $rule }

hint-wants-label = The values are right, but each case must start with its number, counted from 1, as in `{ $label }`.

## Functions, and several cases

hint-state-between-calls = The function is right on each of these cases alone. LeetCode makes all its calls in one process, so a global, a static, a class attribute or a default argument keeps its value from the call before. Reset it at the start of the function.
hint-state-between-cases = The program is right on each of these cases alone. Something keeps its value from the case before: reset it at the start of each case.
hint-prints-its-result = The function prints the right answer, but only what it returns is judged.
hint-returns-nothing = The function returned nothing here. Check that each path ends in a `return` with a value.
hint-exits-early = The program ended before the function returned. Use `return`, not `exit`.
hint-not-in-place = The function leaves `{ $name }` as it was, and that argument is the result. Change its cells: returning a new board, or giving the name another value, does nothing for the caller.
hint-text-for-number = The value is right, but `{ $got }` is text where a number is wanted.
hint-flood-of-prints = The function prints too much. Remove the debug prints, or look for a loop that never ends.

## Crashes

hint-small-stack = The recursion is too deep. SW Expert Academy has a stack of 1 MB, and Python's limit cannot be raised there. Check that it ends; if it does, use a loop and a queue.
hint-exit-code = The output is right, but a program must also end with exit code 0.
hint-quiet-crash = The program stopped with an exception before it had printed its answer: `{ $words }`. Its exit code is still 0, as when a thread of your own dies, so a judge sees only a wrong answer.
hint-python-recursion = Python stops at about 1,000 nested calls. Check that the recursion ends; if it does, raise the limit with `sys.setrecursionlimit(10**6)`, or use a loop and a queue.
hint-recursion = The recursion is too deep. Check that it ends, and that each state is marked before the call.
hint-one-file = A module could not be found. A submission is one file with the standard library only. Paste what you need of your own modules into it.
hint-index = An index is out of range. Check the bounds before you read a cell, the size of each array, and that rows and columns are not swapped.
hint-format = The program may be reading the input in the wrong shape.
hint-null = A value that is not there (null, None or nil) was used. Check that each row or object is created first, that a search found something, and that no more lines are read than the input has.
hint-empty-collection = An element was taken from an empty queue, stack or list. Handle the case in which there is no candidate at all.
hint-no-such-element = Something was asked for its next element and had none: more is read than the input has, or a queue is empty.
hint-missing-key = A key was looked up that had never been put in. Test for it first, or give a default.
hint-division = A number was divided by zero. Handle the case in which a count or a length is 0.
hint-changed-while-walked = A collection was changed while a loop went through it. Loop over a copy, or make the changes afterwards.
hint-comparator = The comparison given to a sort contradicts itself. It must return 0 for equal elements, and the opposite sign when they are swapped.
hint-swift-range = A range such as `1...n` crashes when its end is below its start. Use `stride`, or test for that first.

## Limits

hint-never-exits = The program printed the right answer and then did not end. Look for a loop that reads on after the input has ended, or a thread that is still running.
hint-waits = The program spent its time waiting, not computing. Look for a `sleep`, a pause, or threads that wait for each other.
hint-never-finishes = The program was right on no input, and does not finish even this small one. Suspect a loop that never ends, perhaps one that reads on after the input has ended.
hint-endless = This input is tiny, and the program is quick on others, so suspect a loop that never ends, such as a search that does not mark what it has seen.
hint-right-so-far = Its answers were right so far, on all { $count } inputs that it finished.
hint-time = Look for work that is done again and again.
hint-pypy = Under PyPy it passes that input, in { $seconds } s. Submit with PyPy.
hint-pypy-untried = PyPy is often several times faster, and may pass.
hint-memory-always = The program passes the limit on every input, even the smallest. Suspect a huge table, or recursion that never ends.
hint-memory-small = This input is tiny, so something grows far too fast: recursion that never stops, or a queue that takes the same state again and again.
hint-memory = Suspect a huge table, recursion that never ends, or a queue that takes the same state again and again: mark a state when you push it, not when you pop it.
hint-flood = Suspect a print inside a loop that never ends. Debug text belongs on standard error.

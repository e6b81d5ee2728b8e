### Judging against a reference, on a format that was guessed.

guessed-format = Format guessed from { $count ->
        [one] one sample
       *[other] { $count } samples
    }
guessed-kept = Kept from the { $count ->
        [one] sample
       *[other] samples
    }
guessed-failure = This input is a guess at what the problem allows, so check it against the statement. The reference may also be the one at fault.
guessed-resized = It is a little larger than the samples, is of another shape, or has other amounts.
guessed-accepted = The inputs were a guess at what the problem allows, and the answers were the reference's.
guessed-has-lead = { $likely ->
        [yes] But it differs from the reference on an input that the problem probably allows: see the lead.
       *[no] It does differ from the reference on an input that is unlike the samples: see the lead.
    }
guessed-no-verdict = No verdict

speed-untested = Speed was not tested: no input was much larger than the samples.
speed-untested-for = Speed was not tested in full: { $names } never went far past the samples.
speed-unreached = Speed was not tested: no input at the limits could be made that is like the samples and that the reference answers.
speed-capped = Speed was not tested in full: the limits are more than gridjudge can make, so it stopped at { $most }.
speed-tested = Speed was tested on random inputs at the limits that you gave.

doubt-square = Every sample is square, so which side comes first is a guess. A sample that is not square would settle it.
doubt-first-row = The samples do not show whether rows count from 0 or from 1, so the places that depend on it were left out. A sample with a place on the edge would settle it.
doubt-misread = The guessed format may be wrong, as other numbers in it show ({ $reason }). A sample of another size would settle it.
doubt-one-size = The samples show only one size. Any other valid input would widen that, as a sample with no answer.

weak-reordered = The two outputs have the same words in another order, so both may be right.
weak-intricate = The programs differ on a made-up input. But the samples look like drawings, formulas or words, whose parts must fit in ways that cannot be guessed.
weak-contrived = The programs differ on a made-up input. But the guessed format has too many parts for so few samples to bear it out.
weak-misread = The programs differ on a made-up input. But the guessed format may be wrong, as other numbers in it show ({ $reason }).
weak-slow-reference = The program is too slow on a made-up input. But the reference is slow there too, so the problem may not allow it.
weak-reference-fails = The programs differ on a made-up input. But the problem promises something that the guess misses, as other such inputs show ({ $reason }).
weak-differs-widely = The programs agree on every sample, yet differ on { $differing } of { $tried } made-up inputs. So the problem may promise something that the guess misses.
weak-few-inputs = Hardly any input could be made that is like the samples, so too little was tested.
weak-interrupted = The programs differ on a made-up input, and the judging was stopped before that could be weighed.

hint-weak-guess = More samples make a better guess, and they need no answers.
hint-any-order = If the statement fixes the order, this is a fault.
hint-several-answers = If the statement allows several right outputs, yours may be one of them.

lead-title = A lead, not a verdict: { $verdict }
lead-rests-on = { $likely ->
        [yes] The problem probably allows this input, though
       *[no] The problem may not allow this input, since
    } it breaks what every sample keeps: { $kept }.
lead-in-doubt = Read it against the statement.
lead-and = { $first }; { $next }
lead-unknown-promise = whatever else the statement promises
kept-other-layout = Another reading of the samples' lines fits too

reference-silent = { $reference } prints nothing for any sample, so it cannot be the reference
reference-varies = { $reference } does not always give the same answer for the same input
reference-unclean = the reference fails in its checked build
reference-reads-on = the reference reads past the end
reference-stops-early = the reference does not read to the end

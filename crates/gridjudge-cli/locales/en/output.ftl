### Writing files without losing any.

output-is-input = { $path } is this command's input, so it is not replaced; choose another name
verify-past-limit = a witness cannot change the rules; add `--max-presses none` to allow more than the contest's { $limit } presses
export-set-aside = moved { $count } { $count ->
        [one] file that was
       *[other] files that were
    } in the way, and not known to be an export's, to { $path }: { $names }
export-stray-tests = { $count } { $count ->
        [one] test here is not from this export, and will run with it
       *[other] tests here are not from this export, and will run with it
    }: { $names }. A test of another problem fails every program, so remove any such

### Confining a program and its compiler.

help-any-unconfined = Let the program and its compiler reach your files and the network
confinement-unavailable = Programs cannot be confined on this system, so this one runs with your rights.
confinement-hint-compiler = The compiler may read only its own installation, and paths that --flags names in full. If it needs more and you trust the source, add --unconfined.

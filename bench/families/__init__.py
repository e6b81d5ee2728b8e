"""The benchmark's boards, one module a puzzle. The same arguments give the same bytes."""

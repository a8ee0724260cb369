"""The benchmarks that need no rig. docs/performance.md gives their methods and the current figures."""

"""`make bench`: each figure beside its baseline, in one run. See docs/performance.md."""

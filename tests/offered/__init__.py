"""What a release offered to programs only grows. `released` holds what each one offered.

At each release, add its two files there: `python -m tests.offered.keep`. Never change one.
"""

"""`allfives` as it is, in a script, so that a test's server can be forked."""

from allfives.cli import main

if __name__ == "__main__":
    main()

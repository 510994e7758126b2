"""`python -m questwright`, for machines where the command is not on the path."""

from questwright.cli import main

if __name__ == "__main__":
    main(prog_name="questwright")

"""Failures that end a command with one message and no traceback."""


class QuestwrightError(Exception):
    """A wrong call, or a path that cannot be read or written. The message is for an author."""

    exit_status = 2


class DamagedFileError(QuestwrightError):
    """A bundle, save or imported file whose content cannot be used."""

    exit_status = 1


class NewerFormatError(DamagedFileError):
    """A file written by a later Questwright."""

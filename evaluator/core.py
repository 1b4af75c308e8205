"""The words that every other package speaks: request, reply, case, stage and task."""


class InputError(Exception):
    """Something the user can fix. The message names the file, the field and the fix."""

"""The one error that means "the input is at fault", as opposed to a bug."""


class InputError(ValueError):
    """Bad input. The message names the cause and is fit to show to a person as it is."""

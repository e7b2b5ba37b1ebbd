"""Messages and numbers, in the language of the screen that they are for."""

"""The Players page: who plays which game, with which dice, and from which phones."""

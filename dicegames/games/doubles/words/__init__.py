"""What any screen says of Doubles."""

"""What any screen says of Five Dice."""

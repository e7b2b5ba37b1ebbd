"""The Five Dice board, its sheet, and their words."""

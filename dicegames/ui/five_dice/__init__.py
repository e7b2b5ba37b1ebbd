"""The Five Dice table."""

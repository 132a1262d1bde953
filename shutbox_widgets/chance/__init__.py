"""Dice, sample spaces and counting. Standard library only."""

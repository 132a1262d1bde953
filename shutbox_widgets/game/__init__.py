"""The game itself: dice, rules, turns and table games. Standard library only."""

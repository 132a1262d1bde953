"""What a widget shows of its class: the game that it was given, and its pooled scores."""

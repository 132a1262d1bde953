"""What one position is worth."""

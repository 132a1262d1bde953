"""What a class reports, stores and is told."""

"""What a widget keeps, and for whom."""

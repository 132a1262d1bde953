"""Counting boards without listing them."""

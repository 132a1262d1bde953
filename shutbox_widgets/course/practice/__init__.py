"""Endless practice questions, made to order from the rules and from sample spaces."""

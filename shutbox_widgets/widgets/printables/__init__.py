"""Boards and score sheets on paper."""

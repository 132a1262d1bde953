"""Back a total, and watch the totals race."""

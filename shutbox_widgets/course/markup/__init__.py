"""A lesson's words: Markdown, its small pictures, and their translation."""

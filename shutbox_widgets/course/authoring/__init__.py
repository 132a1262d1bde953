"""Starting, proofreading, translating and publishing lessons."""

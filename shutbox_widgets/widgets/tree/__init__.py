"""Tree diagrams to read, fill in and run trials down."""

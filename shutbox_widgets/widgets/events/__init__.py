"""Two events on a Venn diagram, an outcome grid and a two-way table."""

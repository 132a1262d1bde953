"""What every host shows: the catalogue, home page, manual and templates."""

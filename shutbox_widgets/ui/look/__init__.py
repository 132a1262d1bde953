"""The theme, the controls and the drawing that every widget shares."""

"""The box, tray and buttons of one turn."""

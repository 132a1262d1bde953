"""The teacher's page. Each tab has its view in Python and its drawing in JavaScript."""

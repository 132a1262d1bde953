"""The chart that widgets and the teacher's page draw."""

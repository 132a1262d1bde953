"""`shutbox class`: the door for pupils, and the teacher's page."""

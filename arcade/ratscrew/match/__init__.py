"""One game in real time: what it starts from, its clock, its history and its result."""

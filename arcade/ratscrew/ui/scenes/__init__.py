"""One class for each screen. A scene takes input, describes a frame, and asks for what should come next."""

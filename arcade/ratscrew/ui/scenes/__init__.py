"""One class for each screen. A scene takes input, says which scene comes next, and describes a frame."""

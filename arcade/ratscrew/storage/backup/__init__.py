"""The state folder as one zip, and back."""

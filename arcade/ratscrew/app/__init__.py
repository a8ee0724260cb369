"""What a cabinet does around a game: who is seated, the gate that starts it, its pauses, and kiosk policy."""

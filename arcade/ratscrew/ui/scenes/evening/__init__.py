"""The screens between the games of an evening."""

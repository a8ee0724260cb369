"""The owner's menu. Only the service button, or its key, opens it."""

"""What takes many documents."""

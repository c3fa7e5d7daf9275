"""Posts that came from another tool, wherever they differ from those that members write."""

"""What is drawn over the floor and changes nothing: particles, trails and routes."""

"""Line mode: it only appends text and reads whole lines, so screen readers and pipes work."""

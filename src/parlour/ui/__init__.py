"""The front ends. Each shows a scene and sends a move; none knows a rule."""

"""Rooms: their members, pauses and protocol. Text goes in, and text comes out."""

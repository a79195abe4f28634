"""Rooms: their members, pauses and protocol. Text goes in, and text comes out.

Make a `Directory` with the `Storage` and `Workers` of `services.py`, and a `Connection` to it for
each client.
"""

"""The games for other libraries. `pettingzoo` and `openspiel` each need the extra of their name.

Those two and `texas42` are public.
"""

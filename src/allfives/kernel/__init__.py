"""The compiled path: the rules again as bit sets, beliefs, the value net and the search.

Importing this package or its `cache` loads no numba; every other module does. Others use it through `engine`.
"""

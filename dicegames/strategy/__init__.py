"""Computer players, odds and advice: functions of a state, which holds no seed.

This is the only home of NumPy. Modules that the window imports load it only inside a function.
"""

"""Computer players, odds and advice: functions of a state, which holds no seed.

This is the only home of NumPy. What the window imports reaches it only through `late`.
"""

add_doctests(calibrate)

add_doctests(points)

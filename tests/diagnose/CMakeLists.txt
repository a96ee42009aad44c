add_doctests(diagnose)

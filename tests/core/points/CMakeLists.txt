add_doctests(points coordlab_points)
add_dependencies(points_tests coordlab)

add_doctests(scene coordlab_scene)

# The longest, so it runs in two halves, which start first.
set(diagnose_arguments --source-file-exclude=*drawings_test.cpp)
add_doctests(diagnose coordlab_diagnose)
add_test(NAME diagnose_drawings COMMAND diagnose_tests --source-file=*drawings_test.cpp)
set_tests_properties(diagnose diagnose_drawings PROPERTIES COST 100)
add_dependencies(diagnose_tests coordlab)

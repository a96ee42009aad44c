add_executable(shell_tests flat_fills_test.cpp)
target_link_libraries(shell_tests PRIVATE test_support coordlab_app)
add_test(NAME shell COMMAND xvfb-run -a -s -noreset $<TARGET_FILE:shell_tests>)
set_tests_properties(shell PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0) # Mesa keeps memory until the process ends.

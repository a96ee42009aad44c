# These draw with OpenGL, so they get a display of their own.
add_executable(assets_tests drawing_test.cpp)
target_link_libraries(assets_tests PRIVATE test_support coordlab_app)
add_test(NAME assets COMMAND xvfb-run -a -s -noreset $<TARGET_FILE:assets_tests>)
set_tests_properties(assets PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0) # Mesa keeps memory until the process ends.

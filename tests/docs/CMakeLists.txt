# The library manual's examples, compiled against coordlab::core alone and run with their assertions on.
set(manual ${PROJECT_SOURCE_DIR}/docs/library.md)
add_custom_command(
    OUTPUT examples.cpp
    COMMAND awk -f ${CMAKE_CURRENT_SOURCE_DIR}/examples.awk ${manual} > examples.cpp
    DEPENDS examples.awk ${manual}
    VERBATIM)
add_executable(library_examples examples.cpp)
target_link_libraries(library_examples PRIVATE coordlab::core)
target_compile_options(library_examples PRIVATE -UNDEBUG)
add_test(NAME library_examples COMMAND library_examples)

# Windows gets only the files that need neither a shell nor POSIX. tests/windows/check tries its commands from outside.
function(test_sources result pattern)
    file(GLOB sources CONFIGURE_DEPENDS ${pattern})
    if(WIN32)
        foreach(source ${sources})
            file(STRINGS ${source} needs REGEX "^#include .(support/shell.hpp|unistd.h)")
            if(needs)
                list(REMOVE_ITEM sources ${source})
            endif()
        endforeach()
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

test_sources(support_sources support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC coordlab_io doctest::doctest)
# Only this file knows where things are, so that the other objects are the same in every build folder.
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Makes every .cpp file in the calling folder into the doctest program NAME_tests, linked to the other arguments.
# The test NAME runs it with ${NAME_arguments}.
function(add_doctests name)
    test_sources(sources *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    # They compile in a third of the time, and the libraries that they test are still optimised. Headers have no library.
    if(NOT MSVC AND NOT name STREQUAL core)
        target_compile_options(${name}_tests PRIVATE -O0)
    endif()
    # The linker keeps the first copy of each inline function, which must be the library's optimised one.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux AND TARGET coordlab_${name} AND NOT name MATCHES "^(app|core)$")
        target_link_options(${name}_tests PRIVATE LINKER:--whole-archive,$<TARGET_FILE:coordlab_${name}>,--no-whole-archive)
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests ${${name}_arguments})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX /package/game/)
if(WIN32)
    list(FILTER suites INCLUDE REGEX "/tests/core/(calibrate|check|diagnose|include|io|points|scene|tiled)/")
endif()
foreach(suite ${suites})
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
    # The target for_NAME builds what the test NAME needs: its folder's programs, or else coordlab itself.
    get_directory_property(tests DIRECTORY ${folder} TESTS)
    get_directory_property(programs DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    if(NOT programs)
        set(programs coordlab)
    endif()
    foreach(test ${tests})
        add_custom_target(for_${test})
        add_dependencies(for_${test} ${programs})
    endforeach()
endforeach()

cmake_minimum_required(VERSION 3.22)
project(coordlab VERSION 0.1.0 DESCRIPTION "A sandbox for 2D coordinate spaces" LANGUAGES CXX)

# A game that pulls this project in gets coordlab::core alone, and needs none of the packages.
option(COORDLAB_APP "Build coordlab::scene and the program" ${PROJECT_IS_TOP_LEVEL})
option(COORDLAB_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(COORDLAB_TESTS "Build the tests" ${COORDLAB_APP})
option(COORDLAB_BENCH "Build the benchmarks, which need GLM and Eigen" OFF)
option(COORDLAB_FUZZ "Build the fuzzers, which need clang" OFF)
option(COORDLAB_WERROR "Treat warnings as errors" OFF)
option(COORDLAB_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(COORDLAB_APP)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(COORDLAB_FUZZ)
        add_compile_options(-fsanitize=fuzzer-no-link -O1 -gline-tables-only)
    endif()
    if(COORDLAB_SANITIZE OR COORDLAB_FUZZ)
        add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        add_compile_definitions(_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=address,undefined)
    endif()

    add_subdirectory(third_party)

    # After third_party, so that only this project's code is held to them.
    if(NOT MSVC)
        add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
                            -Wno-missing-field-initializers -ffp-contract=off $<$<BOOL:${COORDLAB_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        add_compile_options($<$<CONFIG:Release>:-Wno-restrict>) # At -O3 it misfires on "text" + std::string.
    endif()
endif()

if(COORDLAB_INSTALL)
    include(GNUInstallDirs)
endif()

add_subdirectory(core)

if(COORDLAB_APP)
    add_subdirectory(app)
    if(COORDLAB_INSTALL)
        add_subdirectory(app/packaging)
    endif()
    if(COORDLAB_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()

# Somebody else's project. It fetches coordlab from REPOSITORY if that is set, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(coordlab GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(coordlab)
else()
    find_package(coordlab 0.1 REQUIRED)
endif()

add_executable(game main.cpp every_type.cpp)
target_link_libraries(game PRIVATE coordlab::core)

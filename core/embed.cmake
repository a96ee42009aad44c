# Writes OUTPUT, a source file that defines FUNCTION, which HEADER declares, from pairs of a name and a file.
function(embed_files output header function)
    set(entries "")
    set(arguments ${ARGN})
    while(arguments)
        list(POP_FRONT arguments name file)
        file(READ ${file} bytes HEX)
        file(SIZE ${file} size)
        if(MSVC) # It limits the length of a string, which the others compile much faster than a list.
            string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
            set(text "[] { static const char list[]{${bytes}}; return list; }()")
        else()
            string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
            set(text "\"${bytes}\"")
        endif()
        string(APPEND entries "        {\"${name}\", {${text}, ${size}}},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    endwhile()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "@header@"

#include <type_traits>

auto @function@() -> decltype(@function@()) {
    static const std::remove_cvref_t<decltype(@function@())> files{
@entries@    };
    return files;
}
]])
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Writes OUTPUT, a source file that defines embedded_files() from pairs of a name and a file.
function(embed_files output)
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
#include "platform/embedded.hpp"

const coordlab::app::EmbeddedFiles& coordlab::app::embedded_files() {
    static const EmbeddedFiles files{
@entries@    };
    return files;
}
]])
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

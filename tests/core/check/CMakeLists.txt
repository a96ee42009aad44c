add_doctests(check coordlab_check)

# One test a language, as for exported code.
foreach(language python javascript lua c cpp csharp java gdscript rust)
    add_test(NAME check_${language} COMMAND check_tests --no-skip "--test-case=corrected ${language} runs")
    set_tests_properties(check_${language} PROPERTIES LABELS runtimes SKIP_RETURN_CODE 77
                                                      FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

foreach(engine pygame canvas love sdl swing)
    add_test(NAME play_${engine} COMMAND check_tests --no-skip "--test-case=played in ${engine}")
    set_tests_properties(play_${engine} PROPERTIES LABELS runtimes SKIP_RETURN_CODE 77
                                                   FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

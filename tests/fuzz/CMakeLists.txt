# Always compiled, so that the compiler and clang-tidy check it.
add_library(fuzz_targets OBJECT Targets.cpp)
target_link_libraries(fuzz_targets PUBLIC vaward_model)

# Only tests/fuzz/run sets this, in a build folder of its own.
if(VAWARD_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_targets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

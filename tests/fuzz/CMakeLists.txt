# Only tests/fuzz/run sets this, in a build folder of its own.
if(VAWARD_FUZZ)
    add_executable(fuzz Targets.cpp)
    target_link_libraries(fuzz PRIVATE vaward_model)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

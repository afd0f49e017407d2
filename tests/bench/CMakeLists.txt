add_executable(vigil-bench main.c dispatch.c dispatch_host.c dispatch_switch.c)
target_link_libraries(vigil-bench PRIVATE hfsm)
target_compile_definitions(vigil-bench PRIVATE BENCH_DATA="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(vigil-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(VIGIL_GAME)
  target_sources(vigil-bench PRIVATE horde.c frame.c recording.c rooms.c load.c)
  set_source_files_properties(load.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE) # for wait4
  target_link_libraries(vigil-bench PRIVATE vigil_app limits_helpers)
  target_compile_definitions(vigil-bench PRIVATE BENCH_GAME_DATA="${PROJECT_SOURCE_DIR}/data"
                                                 BENCH_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")
endif()

add_executable(test_bench_dispatch test_dispatch.c)
target_link_libraries(test_bench_dispatch PRIVATE test_support)
add_dependencies(test_bench_dispatch vigil-bench)
add_test(NAME bench_dispatch COMMAND test_bench_dispatch)
set_tests_properties(bench_dispatch PROPERTIES TIMEOUT 600)

find_package(cmocka REQUIRED)

# SDL leaks through D-Bus wherever it finds a bus.
set(test_environment DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent
                     DBUS_SYSTEM_BUS_ADDRESS=unix:path=/nonexistent)

# xdotool types Chinese only in a UTF-8 locale.
list(APPEND test_environment LC_ALL=C.UTF-8)

# No test may touch the settings of whoever runs it.
list(APPEND test_environment XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR})

# Each test_*.c in a folder is a program. The folder's other sources are its helpers, in a library
# that later folders may use too.
function(vigil_tests folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(helpers)
    add_library(${folder}_helpers STATIC ${helpers})
    target_link_libraries(${folder}_helpers PUBLIC test_support ${ARGN})
  else()
    add_library(${folder}_helpers INTERFACE)
    target_link_libraries(${folder}_helpers INTERFACE test_support ${ARGN})
  endif()
  foreach(source ${programs})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE test_ ${folder}_ name ${name})
    add_executable(test_${name} ${source})
    target_link_libraries(test_${name} PRIVATE ${folder}_helpers)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${test_environment}")
  endforeach()
endfunction()

vigil_part(test_support support vigil_base ${CMOCKA_LIBRARIES})
target_compile_definitions(test_support PUBLIC VIGIL_SOURCE="${PROJECT_SOURCE_DIR}"
                                               VIGIL_BUILD="${PROJECT_BINARY_DIR}")

set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/frozen/0.1)

vigil_tests(base)
vigil_tests(ai hfsm)
add_subdirectory(bench)

if(VIGIL_GAME)
  vigil_tests(space vigil_space)
  vigil_tests(draw vigil_draw)
  vigil_tests(platform vigil_platform)
  vigil_tests(content vigil_content)
  vigil_tests(sim vigil_sim)
  vigil_tests(view vigil_view vigil_content vigil_platform)
  vigil_tests(overlay vigil_overlay vigil_platform)
  vigil_tests(why overlay_helpers)
  vigil_tests(sound vigil_app)
  vigil_tests(app vigil_app overlay_helpers sim_helpers)
  add_dependencies(app_helpers vigil) # its tests run the program
  vigil_tests(timeline vigil_app)
  add_dependencies(timeline_helpers vigil)
  vigil_tests(recordings timeline_helpers app_helpers)
  vigil_tests(diff app_helpers timeline_helpers)
  add_subdirectory(fuzz)
  vigil_tests(playtest vigil_playtest sim_helpers)
  add_dependencies(playtest_helpers vigil)
  add_test(NAME playtest_thorough COMMAND test_playtest_shipped thorough CONFIGURATIONS Thorough)
  vigil_tests(limits vigil_app fuzz_helpers sim_helpers)
  add_dependencies(limits_helpers vigil)
  # A sanitizer needs far more address space than this test allows.
  set_tests_properties(limits_sizes PROPERTIES DISABLED ${VIGIL_SANITIZE})
  vigil_tests(check)
  add_dependencies(check_helpers vigil)
  vigil_tests(frozen vigil_app)
  add_dependencies(frozen_helpers vigil)
  add_test(NAME frozen_interface COMMAND ${frozen}/../interface.sh $<TARGET_FILE:vigil> ${frozen}/interface.txt)

  # The system's own Python is the one that has the system's jsonschema.
  find_program(VIGIL_PYTHON python3 HINTS /usr/bin)
  add_test(NAME check_schema COMMAND ${VIGIL_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/check/test_schema.py
                                     $<TARGET_FILE:vigil>)
endif()

add_executable(door ${PROJECT_SOURCE_DIR}/docs/example/door.c)
target_link_libraries(door PRIVATE vigil::hfsm)

add_executable(frozen_door ${frozen}/example/door.c ${frozen}/functions.c)
target_link_libraries(frozen_door PRIVATE vigil::hfsm)
add_test(NAME frozen_example COMMAND frozen_door ${frozen}/example/door.json)
set_tests_properties(frozen_example PROPERTIES PASS_REGULAR_EXPRESSION
                     "^creak.* -2.0\nslam.* 2.0\nclick.* 4.0\nthe door is Locked\n$")

# What is built with sanitizers does not link into an ordinary program.
if(NOT VIGIL_SANITIZE)
  set(ways find_package pkg_config fetch_content)
  find_program(VIGIL_SHLIBDEPS dpkg-shlibdeps)
  if(VIGIL_GAME)
    list(APPEND ways game)
  endif()
  if(VIGIL_GAME AND VIGIL_SHLIBDEPS)
    list(APPEND ways deb)
  endif()
  foreach(way ${ways})
    add_test(NAME install_${way}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/outside.sh ${way} ${PROJECT_BINARY_DIR})
    set_tests_properties(install_${way} PROPERTIES RESOURCE_LOCK install_manifest)
  endforeach()
endif()

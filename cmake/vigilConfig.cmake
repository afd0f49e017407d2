# For find_package(vigil), which gives the target vigil::hfsm.
include(CMakeFindDependencyMacro)
find_dependency(cJSON)
include(${CMAKE_CURRENT_LIST_DIR}/vigilTargets.cmake)

cmake_minimum_required(VERSION 3.21)
project(door C)

set(VIGIL_URL "" CACHE STRING "A git URL of Vigil. Left empty, an installed one is used")
if(VIGIL_URL)
  include(FetchContent)
  FetchContent_Declare(vigil GIT_REPOSITORY ${VIGIL_URL} GIT_TAG main)
  FetchContent_MakeAvailable(vigil)
else()
  find_package(vigil REQUIRED)
endif()

add_executable(door door.c)
target_link_libraries(door PRIVATE vigil::hfsm)

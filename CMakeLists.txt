cmake_minimum_required(VERSION 3.21)
project(vigil VERSION 0.1.0 LANGUAGES C)

option(VIGIL_GAME "Build the game. Off builds the library alone, with no SDL" ${PROJECT_IS_TOP_LEVEL})
option(VIGIL_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(VIGIL_WERROR "Treat compiler warnings as errors" OFF)
option(VIGIL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(VIGIL_FUZZ "Build the fuzzers. Needs clang and VIGIL_SANITIZE" OFF)
option(HFSM_TRACE "Compile the library's trace in. Off leaves faults alone" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fusing a multiply and an add changes a float's last bit, and with it the course of a fight.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow
                    -Wmissing-prototypes)
# Without this, code that is fit for a shared library cannot inline its own functions.
add_compile_options(-fno-semantic-interposition)
add_compile_definitions(_XOPEN_SOURCE=700)
if(VIGIL_WERROR)
  add_compile_options(-Werror)
endif()
if(VIGIL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
# Counters alone cost the tests little, so one build serves both them and the fuzzers.
if(VIGIL_FUZZ)
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

# One static library of all the sources in a folder, and the libraries that it may use.
function(vigil_part name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

find_package(cJSON REQUIRED)
vigil_part(vigil_base engine/base cjson m)
vigil_part(hfsm ai vigil_base)
target_compile_definitions(hfsm PRIVATE HFSM_TRACE=$<BOOL:${HFSM_TRACE}>)
set_target_properties(hfsm PROPERTIES OUTPUT_NAME vigil_hfsm)
set_target_properties(hfsm vigil_base PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(vigil::hfsm ALIAS hfsm)

if(VIGIL_GAME)
  find_package(SDL2 REQUIRED)
  find_package(SDL2_ttf REQUIRED)
  find_package(SDL2_image REQUIRED)
  find_package(SDL2_mixer REQUIRED)
  find_package(Fontconfig REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(Threads REQUIRED)

  vigil_part(vigil_space engine/space vigil_base)
  vigil_part(vigil_draw engine/draw vigil_base)
  vigil_part(vigil_synth engine/sound vigil_base)
  vigil_part(vigil_platform engine/platform vigil_draw vigil_synth SDL2::SDL2 SDL2_ttf::SDL2_ttf
             SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer Fontconfig::Fontconfig)
  vigil_part(vigil_frame game/frame hfsm vigil_space)
  vigil_part(vigil_content game/content vigil_frame ZLIB::ZLIB)
  vigil_part(vigil_sim game/sim vigil_content)
  vigil_part(vigil_timeline game/timeline vigil_sim)
  vigil_part(vigil_diff game/diff vigil_timeline)
  vigil_part(vigil_check game/check vigil_sim)
  vigil_part(vigil_playtest game/playtest vigil_timeline Threads::Threads)
  vigil_part(vigil_view game/view vigil_frame vigil_draw)
  vigil_part(vigil_menu game/menu vigil_view)
  vigil_part(vigil_why game/why vigil_frame)
  vigil_part(vigil_overlay game/overlay vigil_why vigil_draw)
  vigil_part(vigil_sound game/sound vigil_frame vigil_synth)
  vigil_part(vigil_app game/app vigil_sim vigil_menu vigil_sound vigil_overlay vigil_platform)
  target_link_libraries(vigil_app PUBLIC vigil_check vigil_diff vigil_playtest vigil_timeline)
  file(RELATIVE_PATH program_to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/vigil)
  target_compile_definitions(vigil_app PRIVATE VIGIL_VERSION="${PROJECT_VERSION}"
                                               VIGIL_DATA="${PROJECT_SOURCE_DIR}/data"
                                               VIGIL_INSTALLED_DATA="${program_to_data}")

  add_executable(vigil game/main.c)
  target_link_libraries(vigil PRIVATE vigil_app)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()

if(VIGIL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

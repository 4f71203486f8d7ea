# A game that uses hensa. checks/packages.sh copies this out of the checkout, with the README's example as main.c.
cmake_minimum_required(VERSION 3.16)
project(game C)

if(HENSA_REPOSITORY)
  add_compile_options(-ffast-math)
  include(FetchContent)
  FetchContent_Declare(hensa GIT_REPOSITORY ${HENSA_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(hensa)

  get_directory_property(targets DIRECTORY ${hensa_SOURCE_DIR} BUILDSYSTEM_TARGETS)
  get_directory_property(folders DIRECTORY ${hensa_SOURCE_DIR} SUBDIRECTORIES)
  get_target_property(imposed hensa INTERFACE_COMPILE_OPTIONS)
  if(NOT targets STREQUAL "hensa_objects;hensa" OR folders OR imposed OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "hensa brought more than its library: ${targets} ${folders} ${imposed} ${CMAKE_BUILD_TYPE}")
  endif()

  add_executable(print_hashes ${hensa_SOURCE_DIR}/tests/platform/print_hashes.c)
  target_link_libraries(print_hashes PRIVATE hensa::hensa)
else()
  find_package(hensa 1.1 REQUIRED) # as the oldest manual that must still work has it
  add_executable(game_shared main.c)
  target_link_libraries(game_shared PRIVATE hensa::shared m)
endif()

add_executable(game main.c)
target_link_libraries(game PRIVATE hensa::hensa m)

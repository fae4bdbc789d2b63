# mouse wrote this file once, and never touches it again.
#
# In your firmware's own CMakeLists.txt, call add_subdirectory on this folder, add robot.c to your
# program, and link that with the library `mouse`.
cmake_minimum_required(VERSION 3.13)
project(mouse C)

file(GLOB generated CONFIGURE_DEPENDS mouse/*.c)
add_library(mouse STATIC ${generated})
target_include_directories(mouse PUBLIC mouse)
target_compile_features(mouse PUBLIC c_std_99)

# Built alone, it also makes a program to try on this computer.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_CROSSCOMPILING)
  add_executable(bench main.c robot.c)
  target_link_libraries(bench mouse)
endif()

cmake_minimum_required(VERSION 3.25)
project(Skater LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Footlight REQUIRED)
  enable_testing()
endif()

add_executable(skater main.cpp)
target_link_libraries(skater PRIVATE Footlight::Desktop)

add_executable(skater-check check.cpp)
target_link_libraries(skater-check PRIVATE Footlight::Engine)
add_test(NAME samples/skater_cpp COMMAND skater-check ${CMAKE_CURRENT_SOURCE_DIR}/../skater)

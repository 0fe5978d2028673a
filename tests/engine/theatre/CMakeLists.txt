footlight_tests(engine_theatre)

block()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  add_subdirectory(${PROJECT_SOURCE_DIR}/samples/skater_cpp skater_cpp)
endblock()

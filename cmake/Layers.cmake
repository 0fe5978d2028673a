# A layer is one folder and one static library, named after its path: engine/sim is engine_sim.

# footlight_layer([USES public targets...] [PRIVATE targets...] [EXCEPT files...])
function(footlight_layer)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE;EXCEPT" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
  list(REMOVE_ITEM sources ${ARG_EXCEPT} "")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  if(folder MATCHES "^(editor|tests)")
    footlight_use_qt(${name})
  else()
    target_precompile_headers(${name} REUSE_FROM standard_headers)
  endif()
endfunction()

function(footlight_use_qt target)
  # moc reads only this folder, so it need not wait for the libraries, and lint need not build them.
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  # CMake 3.25 does not run moc again for a file that a glob has newly found.
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
  target_link_libraries(${target} PRIVATE qt_settings)
  target_precompile_headers(${target} REUSE_FROM qt_headers)
endfunction()

# Adds each named folder that holds a layer.
function(footlight_add_layers)
  foreach(folder ${ARGN})
    file(GLOB found CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
    if(found)
      add_subdirectory(${folder})
    endif()
  endforeach()
endfunction()

set(standard_headers <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <ranges> <set>
    <span> <string> <unordered_map> <variant> <vector> <tl/expected.hpp>)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")

add_library(standard_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(standard_headers PRIVATE tl::expected)
target_precompile_headers(standard_headers PRIVATE ${standard_headers})

if(FOOTLIGHT_EDITOR)
  # A precompiled header serves only code that is compiled with the same definitions.
  add_library(qt_settings INTERFACE)
  target_link_libraries(qt_settings INTERFACE Qt6::Widgets tl::expected)
  target_compile_options(qt_settings INTERFACE -fPIC)
  add_library(qt_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(qt_headers PRIVATE qt_settings)
  target_precompile_headers(qt_headers PRIVATE ${standard_headers} <QAction> <QApplication> <QBoxLayout> <QCheckBox>
      <QComboBox> <QDialog> <QDir> <QFormLayout> <QImage> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget> <QMenu>
      <QPainter> <QPushButton> <QSpinBox> <QTimer> <QToolBar> <QToolButton> <QTreeWidget> <QWidget>)
endif()

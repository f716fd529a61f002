add_library(yendor_window_support STATIC desk.cpp dialogs.cpp pack_desk.cpp)
target_link_libraries(yendor_window_support PUBLIC yendor_window yendor_test_support)
target_precompile_headers(yendor_window_support PRIVATE ${YENDOR_STANDARD_HEADERS}
  <QApplication> <QLabel> <QMainWindow> <QMenu> <QTest>)

foreach(suite playing pages)
  yendor_test(${suite} LIBRARIES yendor_window_support HEADERS_FROM yendor_window_support)
  add_dependencies(${suite}_test yendor)
endforeach()

foreach(suite document problems safekeeping sharing)
  yendor_test(${suite} LIBRARIES yendor_window_support yendor_store_support HEADERS_FROM yendor_window_support)
  add_dependencies(${suite}_test yendor_packs)
endforeach()

add_executable(yendor_window_bench window_bench.cpp)
target_link_libraries(yendor_window_bench PRIVATE yendor_window_support)
target_precompile_headers(yendor_window_bench REUSE_FROM yendor_window_support)
add_dependencies(yendor_window_bench yendor)

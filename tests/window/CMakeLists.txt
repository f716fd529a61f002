add_library(yendor_window_support STATIC audit.cpp desk.cpp dialogs.cpp level_desk.cpp pack_desk.cpp
  reader.cpp saves_desk.cpp table_desk.cpp)
target_link_libraries(yendor_window_support PUBLIC yendor_window yendor_test_support)
target_precompile_headers(yendor_window_support PRIVATE ${YENDOR_STANDARD_HEADERS} ${YENDOR_STATE_HEADER}
  <QApplication> <QLabel> <QMainWindow> <QMenu> <QTest>)

foreach(suite playing pages welcome)
  yendor_test(${suite} LIBRARIES yendor_window_support yendor_store_support HEADERS_FROM yendor_window_support)
  add_dependencies(${suite}_test yendor)
endforeach()

foreach(suite accessibility appearance comforts crown_workshop crown_window document drawing dungeon
    clipboard hands other_games other_workshops qt_contracts keys lab_tab language magazine map markup playtest problems
    safekeeping saves playing_on scenario sharing tables)
  yendor_test(${suite} LIBRARIES yendor_window_support yendor_store_support HEADERS_FROM yendor_window_support)
  add_dependencies(${suite}_test yendor_packs)
endforeach()

foreach(bench editor window)
  add_executable(yendor_${bench}_bench ${bench}_bench.cpp)
  target_link_libraries(yendor_${bench}_bench PRIVATE yendor_window_support)
  target_precompile_headers(yendor_${bench}_bench REUSE_FROM yendor_window_support)
  add_dependencies(yendor_${bench}_bench yendor)
endforeach()

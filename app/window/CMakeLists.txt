find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_library(yendor_window STATIC
  display.cpp
  launch.cpp
  main_window.cpp
  play_workspace.cpp
  shelf.cpp
  termination.cpp
  wording.cpp
  workshop.cpp
  docks/dock_lists.cpp
  docks/entry_panel.cpp
  docks/hero_lists.cpp
  docks/hero_panel.cpp
  docks/history_panel.cpp
  docks/journal_panel.cpp
  docks/listings.cpp
  docks/message_log.cpp
  docks/passages.cpp
  docks/play_docks.cpp
  docks/recall_panel.cpp
  docks/row_list.cpp
  docks/scrolling_panel.cpp
  docks/side_panel.cpp
  frame/drawer.cpp
  frame/file_drops.cpp
  frame/file_menu.cpp
  frame/file_sorts.cpp
  frame/header_bar.cpp
  frame/pack_watch.cpp
  frame/saves_ties.cpp
  help/help_menu.cpp
  help/help_page.cpp
  help/help_panel.cpp
  help/help_topics.cpp
  help/manual.cpp
  keys/held_keys.cpp
  keys/key_choices.cpp
  keys/key_list.cpp
  keys/key_table.cpp
  keys/keyboard.cpp
  keys/platform_keys.cpp
  keys/shortcuts.cpp
  pages/creation_page.cpp
  pages/daily_card.cpp
  pages/end_page.cpp
  pages/games_card.cpp
  pages/hero_preview.cpp
  pages/new_game_card.cpp
  pages/pack_index.cpp
  pages/pack_page.cpp
  pages/page_layout.cpp
  pages/role_picker.cpp
  pages/scenario_card.cpp
  pages/score_table.cpp
  pages/scores_page.cpp
  pages/start_page.cpp
  palette/command_palette.cpp
  palette/fuzzy.cpp
  palette/palette_index.cpp
  play/action_bar.cpp
  play/auto_bar.cpp
  play/deed_menu.cpp
  play/game_menus.cpp
  play/game_page.cpp
  play/goal_bar.cpp
  play/look_card.cpp
  play/map_marks.cpp
  play/map_pointer.cpp
  play/play_guards.cpp
  play/play_view.cpp
  play/play_view_input.cpp
  play/play_view_panels.cpp
  play/play_voice.cpp
  play/prompt_bar.cpp
  play/save_bar.cpp
  play/save_watch.cpp
  play/typing_pad.cpp
  playtest/playtest.cpp
  playtest/playtest_dialog.cpp
  playtest/playtest_folder.cpp
  settings/appearance_page.cpp
  settings/keys_page.cpp
  settings/map_settings.cpp
  settings/play_page.cpp
  settings/settings_panel.cpp)
qt_add_resources(yendor_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/yendor.png)
# The manual is the pages of docs/ and one for each view. A translation of either goes in a folder such as de/.
foreach(part docs resources/help)
  file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${part}/*.md ${PROJECT_SOURCE_DIR}/${part}/*.ini
    ${PROJECT_SOURCE_DIR}/${part}/*.png)
  cmake_path(GET part FILENAME name)
  qt_add_resources(yendor_window ${name} PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/${part} FILES ${pages})
endforeach()
target_link_libraries(yendor_window PUBLIC yendor_editor)
set_target_properties(yendor_window PROPERTIES AUTOMOC ON)
target_precompile_headers(yendor_window REUSE_FROM yendor_editor)

# Under X, the window asks the server itself whether it can be reached, and how the keyboard is laid out.
if(QT_FEATURE_xcb)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
  target_link_libraries(yendor_window PRIVATE PkgConfig::xcb)
  target_compile_definitions(yendor_window PRIVATE YENDOR_XCB)
endif()

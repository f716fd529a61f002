find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)

add_library(yendor_window STATIC
  appearance_settings.cpp
  action_bar.cpp
  auto_bar.cpp
  creation_page.cpp
  deed_menu.cpp
  display.cpp
  dock_lists.cpp
  daily_card.cpp
  end_page.cpp
  file_drops.cpp
  file_menu.cpp
  file_sorts.cpp
  game_page.cpp
  games_card.cpp
  goal_bar.cpp
  header_bar.cpp
  held_keys.cpp
  help_menu.cpp
  help_page.cpp
  help_panel.cpp
  help_topics.cpp
  hero_lists.cpp
  hero_panel.cpp
  hero_preview.cpp history_panel.cpp
  journal_panel.cpp
  command_palette.cpp
  drawer.cpp
  fuzzy.cpp
  game_menus.cpp
  key_choices.cpp
  key_list.cpp
  key_settings.cpp
  key_table.cpp
  entry_panel.cpp
  look_card.cpp
  recall_panel.cpp
  keyboard.cpp
  palette_index.cpp
  shortcuts.cpp
  launch.cpp
  listings.cpp
  main_window.cpp
  manual.cpp
  new_game_card.cpp
  pack_index.cpp
  page_layout.cpp
  map_pointer.cpp
  map_settings.cpp
  message_log.cpp
  pack_page.cpp passages.cpp play_guards.cpp play_settings.cpp
  play_docks.cpp
  play_view.cpp
  play_voice.cpp
  play_view_input.cpp
  play_view_menu.cpp
  play_workspace.cpp
  playtest.cpp
  playtest_dialog.cpp
  playtest_folder.cpp
  prompt_bar.cpp
  role_picker.cpp
  row_list.cpp
  save_bar.cpp
  save_watch.cpp
  saves_setting.cpp
  scenario_card.cpp
  score_table.cpp
  scores_page.cpp
  settings_panel.cpp
  shelf.cpp
  side_panel.h
  start_page.cpp
  termination.cpp
  typing_pad.cpp
  workshop.cpp)
qt_add_resources(yendor_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/yendor.png)
# The manual is the pages of docs/ and one for each view. A translation of either goes in a folder such as de/.
foreach(part docs resources/help)
  file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${part}/*.md ${PROJECT_SOURCE_DIR}/${part}/*.ini)
  cmake_path(GET part FILENAME name)
  qt_add_resources(yendor_window ${name} PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/${part} FILES ${pages})
endforeach()
target_link_libraries(yendor_window PUBLIC yendor_editor PRIVATE PkgConfig::xcb)
set_target_properties(yendor_window PROPERTIES AUTOMOC ON)
target_precompile_headers(yendor_window REUSE_FROM yendor_editor)

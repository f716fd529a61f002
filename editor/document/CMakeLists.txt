target_sources(yendor_editor PRIVATE
  draft_keeper.cpp
  notice_board.cpp
  pack_document.cpp
  pack_keeper.cpp
  pack_questions.cpp
  problems_panel.cpp
  recovery.cpp
  watched_file.cpp)

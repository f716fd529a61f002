find_package(SQLiteCpp REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

target_link_libraries(yendor_engine PRIVATE SQLiteCpp PkgConfig::zstd)
target_sources(yendor_engine PRIVATE
  # Files and SQLite
  compression.cpp database.cpp disk.cpp looking.cpp migration.cpp sqlite_setup.cpp system.cpp vetting.cpp
  # Packs
  drafts.cpp exchange.cpp library.cpp pack_collection.cpp pack_file.cpp pack_writer.cpp
  # Playing: a command goes from the session to the recorder, the writer and the tables
  command_roll.cpp plain_tables.cpp recorder.cpp save_schema.cpp save_tables.cpp save_writer.cpp session.cpp
  # Looking back
  adviser.cpp chronicle.cpp fork.cpp history.cpp query.cpp save_care.cpp save_list.cpp save_reader.cpp story.cpp
  # Recovery
  page_scan.cpp rebuilding.cpp remains.cpp salvage.cpp
  # The profile
  profile.cpp profile_file.cpp recall_book.cpp)

find_package(SQLiteCpp REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

target_link_libraries(yendor_engine PRIVATE SQLiteCpp PkgConfig::zstd)
target_sources(yendor_engine PRIVATE
  adviser.cpp command_roll.cpp
  chronicle.cpp compression.cpp database.cpp disk.cpp drafts.cpp fork.cpp history.cpp library.cpp migration.cpp
  pack_collection.cpp pack_file.cpp pack_writer.cpp profile.cpp query.cpp recorder.cpp save_care.cpp
  save_list.cpp save_reader.cpp
  save_schema.cpp save_tables.cpp save_writer.cpp session.cpp story.cpp exchange.cpp
  page_scan.cpp profile_file.cpp recall_book.cpp rebuilding.cpp remains.cpp salvage.cpp)

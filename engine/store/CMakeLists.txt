find_package(SQLiteCpp REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

target_link_libraries(yendor_engine PRIVATE SQLiteCpp PkgConfig::zstd)
target_sources(yendor_engine PRIVATE
  compression.cpp database.cpp disk.cpp library.cpp pack_file.cpp profile.cpp recorder.cpp save_list.cpp
  save_reader.cpp save_tables.cpp save_writer.cpp session.cpp)
target_sources(yendor_engine PRIVATE drafts.cpp migration.cpp pack_collection.cpp pack_writer.cpp)
target_sources(yendor_engine PRIVATE exchange.cpp)

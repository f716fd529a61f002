#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

/// The rows of a SQLite file that SQLite refuses, read page by page with no help from its schema or its
/// trees: https://sqlite.org/fileformat.html. Nothing vouches for what is found.
namespace yendor {

struct ScannedCell {
    std::int64_t number = 0;
    std::string_view bytes; ///< Of a text or a blob, as far as they could be followed.
};

struct ScannedRow {
    std::int64_t key = 0; ///< The rowid, if it has one.
    /// A letter for each cell: Null, Integer, Real, Text or Blob. An INTEGER PRIMARY KEY is stored as null.
    std::string_view shape;
    std::vector<ScannedCell> cells;
};

/// The row is valid only during the visit.
using RowVisitor = std::function<void(const ScannedRow&)>;

/// Visits every row on every page of a file, free pages too.
void scanFile(std::string_view file, const RowVisitor& visit);
/// The same for each version of each page in its write-ahead log, oldest first, whatever their checksums.
void scanLog(std::string_view file, std::string_view log, const RowVisitor& visit);

/// How many rows a page says that it has, or -1 if it is no whole leaf of a table.
int rowsOnLeaf(std::string_view file, std::int64_t page);

/// Whether a log, after its first `frames` frames, has more than one commit, and so more than a kill can
/// tear; and they hold something that the file lacks.
bool hasStrandedCommits(std::string_view file, std::string_view log, std::size_t frames);

} // namespace yendor

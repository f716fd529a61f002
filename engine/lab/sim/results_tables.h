#pragma once

#include "engine/lab/sim/results_file.h"
#include "engine/store/database.h"

/// The tables of a `.ysim`. Failures throw SQLite::Exception or Damage.
namespace yendor::sim {

/// The bytes of a file with no games yet.
std::string emptyResults(const Origin& origin);
/// `name` starts the sentence of an Error about its pack.
Origin readStudy(Database& database, const std::string& name);

class GameRows {
public:
    explicit GameRows(Database& database);

    bool has(std::uint64_t seed);
    void forEach(Seeds seeds, const GameVisitor& visit);
    void insert(const GameResult& result);

private:
    void forEachStored(std::int64_t first, std::int64_t last, const GameVisitor& visit);
    GameResult current();

    Statement games_;
    Statement depths_;
    Statement encounters_;
    Statement addGame_;
    Statement addDepth_;
    Statement addEncounter_;
};

} // namespace yendor::sim

#pragma once

#include "engine/lab/sim/batch.h"
#include "engine/store/file_kind.h"

/// The `.ysim` format, which docs/lab.md describes: the results of one pack's games, by seed.
/// Failures throw Error.
namespace yendor::sim {

/// All that results depend on besides their seeds. Only those of equal origin can share a file.
struct Origin {
    std::string version;
    std::string packDigest;
    /// Of how a few games go. It tells apart most builds that share a version but play differently.
    std::string playDigest;
    std::shared_ptr<const Pack> pack;
};

/// The same for any two packs that differ at most in their ids.
std::string contentDigest(const Pack& pack);

/// Under this build.
Origin originOf(std::shared_ptr<const Pack> pack);

using GameVisitor = std::function<void(const GameResult&)>;

/// Changes nothing, and works on a file that is being written.
Origin readOrigin(const std::filesystem::path& path);
/// Likewise. Visits the games that it has of these seeds, in order.
void readResults(const std::filesystem::path& path, Seeds seeds, const GameVisitor& visit);

/// The one writer of a results file.
class ResultsFile {
public:
    /// Makes the file, or takes up one of the same origin.
    ResultsFile(const std::filesystem::path& path, const Origin& origin);
    ResultsFile(const ResultsFile&) = delete;
    ResultsFile& operator=(const ResultsFile&) = delete;
    ~ResultsFile();

    bool has(std::uint64_t seed);
    /// Whole games are committed a few at a time, so that killing the process loses about a second's work.
    void add(const GameResult& result);
    void flush();
    /// Adds the games of other files, all or none. Returns how many were new.
    std::int64_t absorb(std::span<const std::filesystem::path> sources);

private:
    class Writer;
    std::unique_ptr<Writer> writer_;
};

/// Makes or extends `target` with the games of `sources`, or leaves it as it was. Returns how many were new.
std::int64_t mergeResults(const std::filesystem::path& target,
                          std::span<const std::filesystem::path> sources);

} // namespace yendor::sim

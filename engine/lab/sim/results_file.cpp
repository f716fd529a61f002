#include "engine/lab/sim/results_file.h"

#include "engine/content/pack_text.h"
#include "engine/lab/contender.h"
#include "engine/lab/sim/results_tables.h"
#include "engine/store/looking.h"
#include "engine/store/pack_file.h"
#include "engine/world/snapshot.h"

#include <xxhash.h>

#include <chrono>

namespace yendor::sim {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds commitInterval{500};
constexpr int patienceMs = 30'000; // A reader may be going through a million games.
constexpr std::uint64_t probeGames = 4;

std::string hashed(std::string_view text) {
    return digestText(XXH3_64bits(text.data(), text.size()));
}

/// Each name starts a clause: "\"a.ysim\"", "this run".
void requireSame(const Origin& a, const std::string& nameOfA, const Origin& b, const std::string& nameOfB) {
    if (a.version != b.version)
        fail("The versions differ: {} is from Yendor {}, and {} from Yendor {}.", nameOfA,
             printable(a.version), nameOfB, printable(b.version));
    if (a.packDigest != b.packDigest) {
        const std::string title = printable(a.pack->about.title);
        const std::string other = printable(b.pack->about.title);
        const auto heroOf = [](const Pack& pack) { return printable(yendor::titleOf(pack, {})); };
        if (title == other && heroOf(*a.pack) != heroOf(*b.pack))
            fail("The roles differ: {} has games of the {}, and {} of the {}.", nameOfA, heroOf(*a.pack),
                 nameOfB, heroOf(*b.pack));
        fail("The packs differ: {} has games of \"{}\", and {} of {}\"{}\".", nameOfA, title, nameOfB,
             title == other ? "another version of " : "", other);
    }
    if (a.playDigest != b.playDigest)
        fail("The versions differ: {} and {} are from builds of Yendor {} that do not play the same games.",
             nameOfA, nameOfB, printable(a.version));
}

Origin originIn(const DiskFile& file) {
    Origin origin;
    look(
        file, resultsKind, [&](Database& database) { origin = readStudy(database, shown(file.path())); },
        patienceMs);
    return origin;
}

/// An empty file counts as none: `mktemp` makes one, and so can a kill at the very start.
DiskFile takeUp(const fs::path& path, const Origin& origin) {
    if (!identityOf(path))
        return DiskFile::create(path, emptyResults(origin));
    DiskFile file = DiskFile::openToWrite(path, "results");
    if (file.size() == 0)
        return DiskFile::replace(path, emptyResults(origin));
    requireSame(originIn(file), shown(path), origin, "this run");
    return file;
}

} // namespace

std::string contentDigest(const Pack& pack) {
    Pack nameless = pack;
    nameless.about.id.clear();
    return hashed(packText(nameless));
}

Origin originOf(std::shared_ptr<const Pack> pack) {
    const GameRunner runner(pack);
    std::string play;
    for (std::uint64_t seed = 0; seed < probeGames; ++seed) {
        const GameEnding ending = runner.play(seed).ending;
        play += fmt::format("{} {} {} {};", ending.depth, ending.turns, ending.score, ending.killer);
    }
    return {YENDOR_VERSION, contentDigest(*pack), hashed(play), std::move(pack)};
}

Origin readOrigin(const fs::path& path) {
    return originIn(DiskFile::openToRead(path));
}

void readResults(const fs::path& path, Seeds seeds, const GameVisitor& visit) {
    look(
        DiskFile::openToRead(path), resultsKind,
        [&](Database& database) { GameRows(database).forEach(seeds, visit); }, patienceMs);
}

class ResultsFile::Writer {
public:
    explicit Writer(DiskFile file)
        : file_(std::move(file)), database_(connect(file_, patienceMs)), rows_(database_) {}

    bool has(std::uint64_t seed) {
        bool found = false;
        reading(resultsKind, shown(file_.path()), [&] { found = rows_.has(seed); });
        return found;
    }

    void add(const GameResult& result) {
        waiting_.push_back(result);
        if (Clock::now() - committed_ >= commitInterval)
            flush();
    }

    void flush() {
        transact([&] {
            for (const GameResult& result : waiting_)
                insert(result, "this run");
        });
        waiting_.clear();
        committed_ = Clock::now();
    }

    std::int64_t absorb(std::span<const fs::path> sources) {
        std::int64_t added = 0;
        transact([&] {
            for (const fs::path& source : sources) {
                if (identityOf(source) != file_.identity())
                    readResults(source, {}, [&](const GameResult& result) {
                        writing([&] { added += insert(result, shown(source)) ? 1 : 0; });
                    });
            }
        });
        return added;
    }

private:
    /// False if it was there already.
    bool insert(const GameResult& result, const std::string& source) {
        const std::uint64_t seed = result.ending.seed;
        bool known = false;
        rows_.forEach({seed, seed}, [&](const GameResult& held) {
            if (held != result)
                fail("In {}, seed {} has another result than it had before, so {} was left without it.",
                     source, seed, shown(file_.path()));
            known = true;
        });
        if (!known)
            rows_.insert(result);
        return !known;
    }

    void writing(const std::function<void()>& write) const {
        try {
            write();
        } catch (const SQLite::Exception& failure) {
            fail("{} cannot be written: {}.", shown(file_.path()), causeOf(failure));
        } catch (const Damage& damage) {
            fail("{} is damaged: {}.", shown(file_.path()), damage.what());
        }
    }

    void transact(const std::function<void()>& write) {
        if (identityOf(file_.realPath()) != file_.identity())
            fail("{} was moved or deleted while it was being written.", shown(file_.path()));
        writing([&] {
            SQLite::Transaction transaction(database_);
            write();
            transaction.commit();
        });
    }

    DiskFile file_; ///< Declared first, so that the lock outlasts the connection.
    Database database_;
    GameRows rows_;
    std::vector<GameResult> waiting_;
    Clock::time_point committed_ = Clock::now();
};

ResultsFile::ResultsFile(const fs::path& path, const Origin& origin) {
    reading(resultsKind, shown(path), [&] { writer_ = std::make_unique<Writer>(takeUp(path, origin)); });
}

ResultsFile::~ResultsFile() = default;

bool ResultsFile::has(std::uint64_t seed) {
    return writer_->has(seed);
}

void ResultsFile::add(const GameResult& result) {
    writer_->add(result);
}

void ResultsFile::flush() {
    writer_->flush();
}

std::int64_t ResultsFile::absorb(std::span<const fs::path> sources) {
    return writer_->absorb(sources);
}

std::int64_t mergeResults(const fs::path& target, std::span<const fs::path> sources) {
    const Origin origin = readOrigin(sources.front());
    for (const fs::path& source : sources.subspan(1))
        requireSame(origin, shown(sources.front()), readOrigin(source), shown(source));
    const bool existed = identityOf(target).has_value();
    if (existed && DiskFile::openToRead(target).size() > 0)
        requireSame(readOrigin(target), shown(target), origin, shown(sources.front()));
    ResultsFile file(target, origin);
    try {
        return file.absorb(sources);
    } catch (const Error&) {
        std::error_code ignored;
        if (!existed)
            fs::remove(target, ignored);
        throw;
    }
}

} // namespace yendor::sim

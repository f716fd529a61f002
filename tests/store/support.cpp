#include "tests/store/support.h"

#include "tests/support/packs.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <sstream>

namespace yendor::test {
namespace {

namespace fs = std::filesystem;

std::uint64_t limitFileSize(std::uint64_t size) {
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    const std::uint64_t before = std::exchange(limit.rlim_cur, size);
    ::setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

Folder::Folder() : path_(scratch_.path() / "Zoë's \"saves\" 100%?#") {
    fs::create_directory(path_);
}

Contents Folder::contents() const {
    Contents contents;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_))
        contents[entry.path().filename()] = entry.is_regular_file() ? bytesOf(entry) : "";
    return contents;
}

std::string Folder::names() const {
    std::string names;
    for (const auto& [name, bytes] : contents())
        names += (names.empty() ? "" : " ") + name;
    return names;
}

std::string bytesOf(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void copyFixtures(std::string_view format, const fs::path& folder) {
    for (const auto& file : fs::directory_iterator(fs::path(YENDOR_SOURCE_DIR "/tests/fixtures") / format))
        writeBytes(folder / file.path().filename(), bytesOf(file));
}

void writeBytes(const fs::path& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
}

std::string sql(const fs::path& path, const std::string& statements) {
    SQLite::Database database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    const std::size_t last = statements.rfind("; ") + 1; // 0 if there is only one.
    database.exec(statements.substr(0, last));
    SQLite::Statement query(database, statements.substr(last));
    std::string cells;
    while (query.executeStep()) {
        for (int column = 0; column < query.getColumnCount(); ++column)
            cells += (cells.empty() ? "" : " ") + query.getColumn(column).getString();
    }
    return cells;
}

std::string errorOf(const std::function<void()>& call) {
    try {
        call();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

std::shared_ptr<const Pack> sturdyPack() {
    static const auto sturdy = [] {
        auto pack = std::make_shared<Pack>(*builtInPack("rogue-5.3"));
        pack->heroes.row(0).hitPoints = Dice::exactly(9000);
        pack->heroes.row(0).food = Dice::exactly(90'000);
        pack->rules.stomachSize = 90'000;
        pack->levels.add({.name = "cell", .map = "------\n|.%..|\n|....|\n------", .start = Point{1, 1}});
        pack->plan.add({.name = "the deeps", .depths = {20, 0}});
        return pack;
    }();
    return sturdy;
}

std::unique_ptr<Session> sturdyGame(const fs::path& path, std::uint64_t seed) {
    return Session::begin(sturdyPack(), {.seed = seed}, path);
}

void type(Session& session, std::string_view keys) {
    for (const char32_t code : fromUtf8(keys)) {
        session.press({.code = code});
        while (session.busy())
            session.advance();
    }
}

std::string randomKeys(std::uint64_t seed, int count) {
    constexpr auto moves =
        std::to_array<std::string_view>({"h", "j", "k", "l", "y", "u", "b", "n", "H", "J", "K", "L", "s", ">",
                                         "3s", "tle\x1B", "qf\x1B", "rg\x1B\x1B"});
    Random random = Random::stream(seed, "keys");
    std::string keys;
    for (int i = 0; i < count; ++i)
        keys += Roller(random).pick(moves, "key");
    return keys;
}

FullDisk::FullDisk(std::uint64_t size) : before_(limitFileSize(size)) {
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk() {
    limitFileSize(before_);
}

} // namespace yendor::test

// What the real program spends on refusing each limit, and on each job as the job grows tenfold.
// docs/safety.md gives the method. Inputs are written a piece at a time, so that this process stays small.

#include "engine/store/compression.h"
#include "tests/bench/child.h"
#include "tests/store/support.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <zlib.h>

#include <fstream>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

constexpr int tooManyRows = mostRows + 1;
constexpr int tooWide = longestMapSide + 1;

/// A file of `head`, then `line` so many times with any `{}` as its number, then `tail`. Gives its name.
std::string written(const std::string& name, std::string_view head, std::string_view line, int count,
                    std::string_view tail = {}) {
    std::ofstream file(name, std::ios::binary);
    file << head;
    const std::size_t blank = line.find("{}");
    for (int number = 0; number < count; ++number) {
        file << line.substr(0, blank);
        if (blank != std::string_view::npos)
            file << number << line.substr(blank + 2);
    }
    file << tail;
    return name;
}

std::string repeated(std::string_view piece, int count) {
    std::string text;
    while (count-- > 0)
        text += piece;
    return text;
}

/// Words are split at spaces.
ChildRun run(std::string_view words) {
    const std::vector<std::string_view> pieces = split(words, ' ');
    return runYendor({pieces.begin(), pieces.end()}, "errors");
}

std::string firstError() {
    std::string line;
    std::getline(std::ifstream("errors"), line);
    return line;
}

ChildRun succeed(std::string_view words) {
    const ChildRun done = run(words);
    if (done.status != 0)
        fail("\"{}\" failed. {}", words, firstError());
    return done;
}

void freshPack(const std::string& name = "rogue-5.3") {
    fs::copy_file(YENDOR_BUILD_DIR "/packs/" + name + ".ypack", "p.ypack",
                  fs::copy_options::overwrite_existing);
}

void freshSave() {
    fs::remove("a.ysave");
    succeed("run --pack rogue-5.3 --seed 1 --save a.ysave");
}

// Each of these writes its input, and gives the words that import it.

std::string importing(std::string_view table, const std::string& file,
                      const std::string& into = "rogue-5.3") {
    freshPack(into);
    return fmt::format("pack import p.ypack {} {}", table, file);
}

std::string csvRows(int rows) {
    return importing("monsters", written("a.csv", "name,glyph,level\n", "m{},x,1\n", rows));
}

std::string jsonRows(int rows) {
    return importing("monsters", written("a.json", "[", R"({"name": "m{}"},)", rows, R"({"name": "last"}])"));
}

std::string markdownRows(int rows) {
    return importing("monsters", written("a.md", "| name | level |\n|---|---|\n", "| m{} | 1 |\n", rows));
}

std::string textRows(int rows) {
    return importing("all", written("a.txt", "", "[monster: m{}]\n", rows));
}

std::string angbandRows(int rows) {
    written("monster_base.txt", "name:ant\nglyph:a\npain:1\ndesc:Ant\n", "", 0);
    const char* const race = "name:m{}\nbase:ant\ncolor:w\nspeed:110\nhit-points:9\narmor-class:9\ndepth:1\n"
                             "rarity:1\nexperience:1\nblow:BITE:HURT:1d4\n\n";
    return importing("monsters", written("monster.txt", "", race, rows), "imoria") + " --format angband";
}

std::string drawnMap(const std::string& name, std::string_view head, std::string_view prefix, int side,
                     std::string_view tail) {
    const std::string row = fmt::format("{}{}\n", prefix, repeated(".", side));
    return importing("levels", written(name, head, row, side, tail));
}

std::string textMap(int side) {
    return drawnMap("m.txt", "", "", side, "") + " --format text";
}

std::string dcssMap(int side) {
    return drawnMap("m.des", "NAME: m\nMAP\n", "", side, "ENDMAP\n") + " --format dcss";
}

std::string nethackMap(int side) {
    return drawnMap("m.des", "MAZE: \"m\",' '\nMAP\n", "", side, "ENDMAP\n") + " --format nethack";
}

std::string angbandMap(int side) {
    return drawnMap("m.txt", fmt::format("name:m\ntype:vault\nrows:{0}\ncolumns:{0}\n", side), "D:", side,
                    "") +
           " --format angband";
}

std::string tmxMap(int side) {
    const std::string head =
        fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="8" )"
                    R"(tileheight="8"><layer width="{0}" height="{0}"><data encoding="csv">)",
                    side);
    return importing("levels", written("m.tmx", head, "1,", (side * side) - 1, "1</data></layer></map>"));
}

std::string tmjMap(int side) {
    const std::string head = fmt::format(
        R"({{"orientation": "orthogonal", "width": {0}, "height": {0}, "tilewidth": 8, "tileheight": 8, )"
        R"("layers": [{{"type": "tilelayer", "width": {0}, "height": {0}, "data": [)",
        side);
    return importing("levels", written("m.tmj", head, "1,", (side * side) - 1, "1]}]}"));
}

std::string rexpaintLayers(int side, int layers) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen("m.xp", "wb1"), gzclose);
    const auto put = [&](std::string_view bytes) { gzfwrite(bytes.data(), 1, bytes.size(), file.get()); };
    const auto putNumber = [&](int number) {
        for (const int shift : {0, 8, 16, 24})
            gzputc(file.get(), (number >> shift) & 0xFF);
    };
    putNumber(-1);
    putNumber(layers);
    const std::string column = repeated({".\0\0\0\1\1\1\0\0\0", 10}, side);
    for (int layer = 0; layer < layers; ++layer) {
        putNumber(side);
        putNumber(side);
        for (int x = 0; x < side; ++x)
            put(column);
    }
    return importing("levels", "m.xp");
}

std::string rexpaintMap(int side) {
    return rexpaintLayers(side, 1);
}

/// Prints a line for each refusal, and notes whether any missed its target.
class Refusals {
public:
    bool allMet() const { return allMet_; }

    void limit(std::string_view heading, std::string_view named) {
        fmt::print("{}\n", heading);
        named_ = named;
    }

    void of(std::string_view way, const std::string& words) {
        const ChildRun done = run(words);
        const bool named = done.status == 1 && bytesOf("errors").find(named_) != std::string::npos;
        const bool met = named && done.cpuSeconds < 1 && done.peakMiB < 1024;
        fmt::print("  {:<28} {:5.2f} s {:5.0f} MiB  {}{}\n", way, done.cpuSeconds, done.peakMiB,
                   met ? "" : "MISSED ", named ? "" : firstBytes(firstError(), 200));
        std::fflush(stdout);
        allMet_ = allMet_ && met;
    }

    /// Of the pack that some SQL makes, as a file and inside a save.
    void ofStoredPack(const std::string& change) {
        freshPack("puzzles");
        sql("p.ypack", change);
        of(".ypack", "run --seed 1 --pack p.ypack");
        ofSave("file", "packs", Compressor().compress(bytesOf("p.ypack")));
    }

    void ofSave(std::string_view column, std::string_view table, const std::string& frame) {
        freshSave();
        SQLite::Database database("a.ysave", SQLite::OPEN_READWRITE);
        SQLite::Statement update(database, fmt::format("UPDATE {} SET {} = ?", table, column));
        update.bindNoCopy(1, frame.data(), static_cast<int>(frame.size()));
        update.exec();
        of(fmt::format(".ysave, in {}", table), "save show a.ysave");
    }

private:
    std::string_view named_;
    bool allMet_ = true;
};

void refuseMaps(Refusals& refusals) {
    refusals.limit("A map of 512 x 512", "512 x 512");
    refusals.of("text", textMap(tooWide));
    refusals.of("text of 7000 x 7000", textMap(7000));
    refusals.of("DCSS", dcssMap(tooWide));
    refusals.of("NetHack", nethackMap(tooWide));
    refusals.of("Angband", angbandMap(tooWide));
    refusals.of("Tiled XML", tmxMap(tooWide));
    refusals.of("Tiled JSON", tmjMap(tooWide));
    refusals.of("REXPaint", rexpaintMap(tooWide));
    const std::string row = repeated(".", tooWide);
    refusals.of("CSV", importing("levels", written("a.csv", "name,map\nm,", row, 1)));
    refusals.of("pack text",
                "pack check " +
                    written("a.txt", "[about]\nbase = rogue-5.3\n[level: m]\nmap =\n  | ", row, 1));
    freshPack("puzzles");
    refusals.of("pack set", "pack set p.ypack levels #1 map=" + row);
    refusals.ofStoredPack(fmt::format("UPDATE levels SET map = '{}'", row));
}

void refuseRows(Refusals& refusals) {
    refusals.limit("100,000 rows a table", "100000 r");
    refusals.of("CSV", csvRows(tooManyRows));
    refusals.of("CSV of 60 MB", csvRows(4'500'000));
    refusals.of("JSON", jsonRows(tooManyRows));
    refusals.of("JSON of 60 MB", jsonRows(2'800'000));
    refusals.of("Markdown", markdownRows(tooManyRows));
    refusals.of("Angband", angbandRows(tooManyRows));
    refusals.of("Imoria", importing("monsters", written("a.dat", "", "1\n", 100 * tooManyRows), "imoria") +
                              " --format imoria");
    refusals.of("pack text", textRows(tooManyRows));
    refusals.of("pack text of 60 MB", textRows(3'000'000));
    refusals.ofStoredPack(
        fmt::format("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {}) "
                    "INSERT INTO monsters (name) SELECT i FROM n",
                    tooManyRows));
}

void refuseDice(Refusals& refusals) {
    refusals.limit("Dice of 1000d1000", "1000d1000");
    refusals.of("CSV", importing("monsters", written("a.csv", "name,hit_points\nbat,1d1001\n", "", 0)));
    refusals.of("JSON", importing("monsters",
                                  written("a.json", R"([{"name": "bat", "attacks": "hit 1001d6"}])", "", 0)));
    refusals.of("pack text",
                importing("all", written("a.txt", "[monster: bat]\nhit_points = 1001d6\n", "", 0)));
    refusals.of("pack set", "pack set p.ypack monsters bat hit_points=1001d6");
    refusals.ofStoredPack("UPDATE monsters SET hit_points = '1001d6'");
}

/// A zstd frame of so many mebibytes of zeros: https://www.rfc-editor.org/rfc/rfc8878
std::string zstdBomb(int mebibytes) {
    std::string frame = "\x28\xB5\x2F\xFD\xA0";
    for (const int shift : {0, 8, 16, 24})
        frame += static_cast<char>((mebibytes << 20) >> shift);
    constexpr std::string_view run128KiB{"\x02\x00\x10\x00", 4};
    constexpr std::string_view lastBlock{"\x01\x00\x00", 3};
    return (frame + repeated(run128KiB, 8 * mebibytes)) += lastBlock;
}

void refuseSizes(Refusals& refusals) {
    refusals.limit("64 MiB an imported file", "64 MiB");
    for (const auto& [table, name] :
         {std::pair{"monsters", "big.csv"}, {"levels", "big.tmx"}, {"all", "big.txt"}}) {
        fs::resize_file(written(name, "", "", 0), largestImport + 1);
        refusals.of(name, importing(table, name));
    }
    refusals.limit("256 MiB unpacked", "256 MiB");

    refusals.ofSave("file", "packs", zstdBomb(257));
    refusals.ofSave("bytes", "latest_parts", zstdBomb(257));
    freshPack();
    sql("p.ypack", "UPDATE about SET value = zeroblob(257 << 20) WHERE name = 'introduction'");
    refusals.of(".ypack", "pack check p.ypack");
    refusals.limit("A picture that would unpack to more has too many layers", "1 to 9");
    refusals.of("REXPaint", rexpaintLayers(longestMapSide, 103));
}

void refuseNesting(Refusals& refusals) {
    constexpr int deep = 1'000'000;
    refusals.limit("Nesting 32 deep", " 32");
    refusals.of("JSON", importing("monsters", written("a.json", "", "[", deep)));
    refusals.of("Tiled JSON", importing("levels", written("m.tmj", "", R"({"layers": [)", deep)));
    refusals.of("Tiled XML", importing("levels", written("m.tmx", "<map>", "<group>", deep,
                                                         repeated("</group>", deep) + "</map>")));
    for (std::size_t each = 0; each <= deepestNesting + 1; ++each)
        written(fmt::format("b{}.txt", each), fmt::format("[about]\nbase = b{}\n", each + 1), "", 0);
    refusals.of("bases of pack text", "pack check b0.txt");
}

/// The cost of each job at three sizes, each ten times the last.
class Growth {
public:
    void add(const std::string& job, const std::string& words) {
        auto row = std::ranges::find(rows_, job, &Row::first);
        if (row == rows_.end())
            row = rows_.insert(row, {job, {}});
        row->second.push_back(succeed(words));
    }

    void print(std::string_view heading) const {
        fmt::print("{}\n", heading);
        for (const auto& [job, runs] : rows_) {
            fmt::print("  {:<18}", job);
            const ChildRun* last = nullptr;
            for (const ChildRun& each : runs) {
                fmt::print(" | {:5.2f} s {:4.0f} MiB", each.cpuSeconds, each.peakMiB);
                if (last != nullptr)
                    fmt::print(" (x{:4.1f}, x{:4.1f})", each.cpuSeconds / last->cpuSeconds,
                               each.peakMiB / last->peakMiB);
                last = &each;
            }
            fmt::print("\n");
        }
        std::fflush(stdout);
    }

private:
    using Row = std::pair<std::string, std::vector<ChildRun>>;
    std::vector<Row> rows_;
};

void growTables() {
    Growth growth;
    for (const int rows : {600, 6000, 60'000}) {
        growth.add("import Angband", angbandRows(rows));
        growth.add("export Imoria", "pack export p.ypack monsters out.dat --format imoria");
        growth.add("import Imoria", importing("monsters", "out.dat", "imoria") + " --format imoria");
        growth.add("import JSON", jsonRows(rows));
        growth.add("import Markdown", markdownRows(rows));
        growth.add("import pack text", textRows(rows));
        growth.add("import CSV", csvRows(rows));
        growth.add("import it again", "pack import p.ypack monsters a.csv");
        for (const char* const format : {"csv", "json", "markdown"})
            growth.add(fmt::format("export {}", format),
                       fmt::format("pack export p.ypack monsters - --format {}", format));
        growth.add("export pack text", "pack export p.ypack all -");
        growth.add("pack check", "pack check p.ypack");
        growth.add("pack diff", "pack diff rogue-5.3 p.ypack");
        growth.add("pack new", fmt::format("pack new {}.ypack --from p.ypack", rows));
        growth.add("pack set", "pack set p.ypack monsters bat level=2");
        growth.add("pack show", "pack show p.ypack monsters");
        growth.add("gen", "gen --pack p.ypack --seeds 1..10 --depth 5");
        growth.add("run", "run --pack p.ypack --seed 1 --keys 50s");
    }
    growth.print("Packs of 600, 6,000 and 60,000 more monsters");
}

void growMaps() {
    Growth growth;
    for (const int side : {51, 161, 510}) {
        growth.add("import DCSS", dcssMap(side));
        growth.add("import NetHack", nethackMap(side));
        growth.add("import Angband", angbandMap(side));
        growth.add("import REXPaint", rexpaintMap(side));
        growth.add("import Tiled XML", tmxMap(side));
        growth.add("import Tiled JSON", tmjMap(side));
        growth.add("import text", textMap(side));
        succeed("pack set p.ypack levels m start=1,1");
        for (const char* const format : {"text", "tmx", "tmj", "png"})
            growth.add(fmt::format("export {}", format),
                       fmt::format("pack export p.ypack levels out/ --format {}", format));
        growth.add("pack check", "pack check p.ypack");
        growth.add("run", "run --pack p.ypack --seed 1 --level m --keys " + repeated("lh", 50));
    }
    growth.print("Maps of 2,601, 25,921 and 260,100 cells");
}

/// Each is a lit room with a thing on every second or fourth cell.
void growCrowds() {
    Growth growth;
    for (const int side : {45, 142, 447}) {
        for (const auto& [thing, spacing] :
             {std::pair{"item dagger", 2}, {"trap bear trap found", 2}, {"monster bat", 4}}) {
            std::ofstream file("a.txt");
            file << "[level: crowd]\nstart = 1,0\nmap =\n"
                 << repeated("  | " + repeated(".", side) + '\n', side) << "things = ";
            for (int cell = 0; cell < side * side; cell += spacing)
                file << fmt::format("{}{},{} {}", cell > 0 ? "; " : "", cell % side, cell / side, thing);
            file.close();
            succeed(importing("all", "a.txt"));
            growth.add(fmt::format("among {}s", split(thing, ' ').front()),
                       "run --pack p.ypack --seed 1 --level crowd --preset classic --keys jjkk");
        }
    }
    growth.print("Rooms of 1,000, 10,000 and 100,000 things; of monsters, half as many");
}

void growGames() {
    freshPack();
    succeed("pack set p.ypack heroes #1 hit_points=9000 food=900000");
    succeed("pack set p.ypack rules stomach_size=900000 wanderer_chance=0");
    Growth growth;
    for (const int turns : {500, 5000, 50'000}) {
        const std::string save = fmt::format("{}.ysave", turns);
        growth.add("run --save", fmt::format("run --pack p.ypack --seed 1 --save {} --keys-file {}", save,
                                             written("keys", "", "s", turns)));
        growth.add("run --resume", "run --keys s --resume " + save);
        growth.add("save show", "save show " + save);
        growth.add("save show --turn", fmt::format("save show {} --turn {}", save, turns - 1));
        growth.add("save verify", "save verify " + save);
        growth.add("save fork", fmt::format("save fork {0} fork-{0} --turn {1}", save, turns - 1));
        growth.add("save story", "save story " + save);
        growth.add("save recover", fmt::format("save recover {0} recovered-{0}", save));
        growth.add("gen", fmt::format("gen --pack rogue-5.3 --depth 5 --seeds 1..{}", turns / 10));
    }
    growth.print("Games of 500, 5,000 and 50,000 turns; for gen, a tenth as many levels");
}

} // namespace

/// Given some of `refusals`, `tables`, `maps`, `crowds` and `games`, it measures only those.
int main(int argc, char** argv) {
    const std::vector<std::string_view> parts(argv + 1, argv + argc);
    const auto wanted = [&](std::string_view part) {
        return parts.empty() || std::ranges::count(parts, part) > 0;
    };
    try {
        const ScratchFolder scratch;
        fs::current_path(scratch.path());
        // Growth comes first, since making the largest inputs raises the least memory that can be measured.
        for (const auto& [part, measure] : {std::pair{"tables", &growTables},
                                            {"maps", &growMaps},
                                            {"crowds", &growCrowds},
                                            {"games", &growGames}}) {
            if (wanted(part))
                measure();
        }
        Refusals refusals;
        for (const auto refuse : {refuseMaps, refuseDice, refuseRows, refuseNesting, refuseSizes}) {
            if (wanted("refusals"))
                refuse(refusals);
        }
        return refusals.allMet() ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

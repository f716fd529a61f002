#pragma once

#include "engine/content/level_map.h"
#include "engine/maps/level_text.h"
#include "engine/maps/map_import.h"
#include "engine/play/game.h"
#include "engine/store/exchange.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"

#include <QTest>

namespace yendor::test {

inline const Pack& rogue() {
    return *builtInPack("rogue-3.6");
}

inline MapFile mapsIn(const MapSource& source) {
    const std::optional<MapFormat> format = detectMapFormat(source.bytes);
    if (!format)
        fail("no format was detected");
    return readMaps(source, *format);
}

inline MapFile mapsIn(std::string_view bytes) {
    return mapsIn({std::string(bytes), "test"});
}

/// An import, with its levels to hand.
struct Imported : MapImport {
    explicit Imported(const MapFile& file, const Pack& into = rogue(), const Legend& legend = {})
        : MapImport(importMaps(into, file, legend, Unmatched::Keep)) {}
    explicit Imported(std::string_view bytes, const Pack& into = rogue(), const Legend& legend = {})
        : Imported(mapsIn(bytes), into, legend) {}

    const LevelPlan& level(std::size_t index = 0) const { return outcome.pack.levels[levels.at(index)]; }
    std::string cell(std::string_view column, std::size_t index = 0) const {
        const TableSchema& table = schemaOf(TableId::Levels);
        return table.cell(outcome.pack, outcome.pack.levels.indexOf(levels.at(index)).value(),
                          *table.column(column));
    }
    std::string remarks() const {
        std::string text;
        for (const Remark& remark : outcome.remarks)
            text += toText({}, remark) + '\n';
        return text;
    }
    /// The pack's errors, and any failure to begin a game on one of the levels.
    std::string faults() const {
        std::string text;
        for (const Problem& problem : checkPack(outcome.pack)) {
            if (problem.severity == Severity::Error)
                text += toText(outcome.pack, problem) + '\n';
        }
        const auto pack = std::make_shared<const Pack>(outcome.pack);
        for (const LevelPlanId id : levels)
            text += errorOf([&] { const Game game(pack, NewGame{.seed = 1, .level = id}); });
        return text;
    }
};

inline std::string faultIn(std::string_view bytes) {
    return errorOf([&] { mapsIn(bytes); });
}

/// A third party's file under YENDOR_SAMPLES, which is the folder of samples or its `levels`.
inline std::filesystem::path samplePath(const std::string& name) {
    const std::filesystem::path root = qEnvironmentVariable("YENDOR_SAMPLES").toStdString();
    return root.empty() ? root : std::filesystem::exists(root / name) ? root / name : root / "levels" / name;
}

/// "Round 20x12".
inline std::string headingOf(const SourceMap& map) {
    return fmt::format("{} {}x{}", map.name, map.size.x, map.size.y);
}

inline std::vector<Point> cellsOf(const MapFile& file, const SourceMap& map, std::string_view token) {
    std::vector<Point> cells;
    for (const Stamp& stamp : map.stamps) {
        if (file.tokens()[stamp.token].name == token)
            cells.push_back(stamp.at);
    }
    return cells;
}

} // namespace yendor::test

#define COMPARE_TEXT(actual, expected)                                                                       \
    QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))

/// Declares `file`, or skips the test.
#define NEED_SAMPLE(file, name)                                                                              \
    if (!std::filesystem::exists(samplePath(name)))                                                          \
        QSKIP("YENDOR_SAMPLES does not name the folder of sample files");                                    \
    const MapFile file = mapsIn(mapSourceOf(samplePath(name), bytesOf(samplePath(name))))

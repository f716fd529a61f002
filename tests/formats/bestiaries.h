#pragma once

#include "engine/store/exchange.h"
#include "tests/formats/importing.h"
#include "tests/support/packs.h"

namespace yendor::test {

inline const std::filesystem::path ownBestiaries = YENDOR_SOURCE_DIR "/tests/formats/bestiaries";

/// A third party's file under YENDOR_SAMPLES; empty if it is not there.
inline std::filesystem::path sampleBestiary(const std::string& name) {
    const std::filesystem::path root = qEnvironmentVariable("YENDOR_SAMPLES").toStdString();
    return !root.empty() && std::filesystem::exists(root / name) ? root / name : "";
}

inline const Pack& imoria() {
    return *builtInPack("imoria");
}

inline Import importedBestiary(const std::filesystem::path& path, const Pack& pack = imoria(),
                               Unmatched unmatched = Unmatched::Remove) {
    const std::string bytes = readImportFile(path);
    return importBestiary(pack, bestiarySourceOf(path, bytes), detectBestiary(bytes).value(), unmatched);
}

inline std::string cellOf(const Pack& pack, std::size_t row, std::string_view column) {
    const TableSchema& table = schemaOf(TableId::Monsters);
    return table.cell(pack, row, *table.column(column));
}

/// A line for each error that would stop a game.
inline std::string errorsIn(const Pack& pack) {
    std::string text;
    for (const Problem& problem : checkPack(pack)) {
        if (problem.severity == Severity::Error)
            appendListed(text, toText(pack, problem), "\n");
    }
    return text;
}

inline std::string lossesOf(const Pack& pack) {
    return remarksOf({.remarks = exportLosses(pack, Format::Imoria)});
}

inline std::string imoriaTextOf(const Pack& pack) {
    return exportedText(pack, &schemaOf(TableId::Monsters), Format::Imoria);
}

} // namespace yendor::test

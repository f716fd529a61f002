#pragma once

#include "engine/check/pack_check.h"

/// What an import or an export has to say about a source: its errors and warnings, each with its place.
namespace yendor {

struct Remark {
    Severity severity = Severity::Error;
    int line = 0;            ///< From 1; 0 for the source as a whole.
    std::string column = {}; ///< As its heading has it; empty for a whole line.
    std::string value = {};
    std::string text = {};

    static Remark warning(std::string text, int line = 0) {
        return {.severity = Severity::Warning, .line = line, .text = std::move(text)};
    }

    bool operator==(const Remark&) const = default;
};

/// An import looks no further than this many, which is already more than anyone reads.
inline constexpr std::size_t mostErrors = 1000;

inline bool hasErrors(std::span<const Remark> remarks) {
    return std::ranges::find(remarks, Severity::Error, &Remark::severity) != remarks.end();
}

/// Those of one line keep their order.
std::vector<Remark> inOrderOfLines(std::vector<Remark> remarks);

/// `monsters.csv, line 7, column Lvl, value "1.5": this is a fraction...`, on one line and safe to print.
std::string toText(std::string_view sourceName, const Remark& remark);

} // namespace yendor

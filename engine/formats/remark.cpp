#include "engine/formats/remark.h"

#include <map>

namespace yendor {
namespace {

/// On one line, and short enough to read.
std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::u32string characters = fromUtf8(text.substr(0, longest * 4 + 1));
    const std::string start = replaced(toUtf8(characters.substr(0, longest)), "\n", " ");
    return printable(start) + (characters.size() > longest ? "..." : "");
}

} // namespace

std::vector<Remark> inOrderOfLines(std::vector<Remark> remarks) {
    std::multimap<int, Remark> byLine;
    for (Remark& remark : remarks)
        byLine.emplace(remark.line, std::move(remark));
    std::ranges::transform(byLine, remarks.begin(), [](auto& entry) { return std::move(entry.second); });
    return remarks;
}

std::string toText(std::string_view sourceName, const Remark& remark) {
    std::string place = printable(sourceName);
    if (remark.line != 0)
        appendListed(place, fmt::format("line {}", remark.line));
    if (!remark.column.empty())
        appendListed(place, "column " + excerpt(remark.column));
    if (!remark.value.empty())
        appendListed(place, fmt::format("value \"{}\"", excerpt(remark.value)));
    appendListed(place, printable(remark.text), ": ");
    return place;
}

} // namespace yendor
